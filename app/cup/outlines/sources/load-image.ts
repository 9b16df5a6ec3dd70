/** Reads a picture's size without decoding its pixels. As an image, an SVG runs no script and fetches nothing. */
export function loadImage(file: Blob): Promise<HTMLImageElement> {
  const image = new Image()
  return new Promise<HTMLImageElement>((resolve, reject) => {
    image.onload = () => resolve(image)
    image.onerror = () => reject(new Error('The browser cannot decode this image'))
    image.src = URL.createObjectURL(file)
  }).finally(() => URL.revokeObjectURL(image.src))
}
