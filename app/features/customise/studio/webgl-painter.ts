import { frameOf, TILT } from '#cup/cup-shape.ts'
import { rgbOf } from '#cup/print/pixels.ts'
import { sideOf } from '#domain/design/placement.ts'
import fragmentShader from './cup.frag?raw'
import { DRINKS, type Painter, type Scene } from './scene.ts'

const VERTEX_SHADER = `attribute vec2 corner; varying vec2 spot;
void main() { spot = vec2(.5, -.5) * corner + .5; gl_Position = vec4(corner, 0., 1.); }`
const COVERING_TRIANGLE = new Float32Array([-1, -1, 3, -1, -1, 3])

const channelsOf = (hex: string): number[] => rgbOf(hex).map((channel) => channel / 255)

function uniformsOf({ cup, tint, sides, turnDegrees, drink }: Scene, pixelsPerMm: number): Record<string, number[]> {
  const [frame, side] = [frameOf(cup), sideOf(cup)]
  return {
    frame: [frame.x, frame.y, frame.width, frame.height],
    cup: [cup.topDiameterMm / 2, cup.bottomDiameterMm / 2, cup.heightMm],
    side: [side.widthMm, side.heightMm, side.fromTopMm],
    body: channelsOf(tint.body),
    edge: channelsOf(tint.edge),
    opacity: [tint.opacity],
    drink: [...channelsOf(DRINKS[drink].color), DRINKS[drink].opacity],
    foam: [DRINKS[drink].foam],
    tilt: [TILT],
    turn: [(turnDegrees * Math.PI) / 180],
    period: [sides === 'both' ? Math.PI : 2 * Math.PI],
    pixel: [1.2 / pixelsPerMm],
  }
}

function link(gl: WebGLRenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram()
  for (const [kind, source] of [
    [gl.VERTEX_SHADER, VERTEX_SHADER],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ] as const) {
    const shader = gl.createShader(kind)
    if (!shader) return undefined
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.linkProgram(program)
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : undefined
}

/** Undefined where the device has no WebGL that can run the shader. */
export function createWebglPainter(canvas: HTMLCanvasElement): Painter | undefined {
  // The buffer is preserved so that the view can be saved as a picture.
  const gl = canvas.getContext('webgl', { antialias: false, depth: false, preserveDrawingBuffer: true })
  const program = gl && link(gl)
  if (!gl || !program) return undefined
  gl.useProgram(program)
  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer())
  gl.bufferData(gl.ARRAY_BUFFER, COVERING_TRIANGLE, gl.STATIC_DRAW)
  gl.enableVertexAttribArray(0)
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0)
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture())
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_LINEAR)
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE)
  const setters = [gl.uniform1fv, gl.uniform2fv, gl.uniform3fv, gl.uniform4fv]
  const blank = new ImageData(1, 1)
  let uploaded: TexImageSource | undefined

  return (scene, pixelsPerMm) => {
    const sheet = scene.sheet ?? blank
    if (sheet !== uploaded) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, sheet)
      gl.generateMipmap(gl.TEXTURE_2D)
      uploaded = sheet
    }
    for (const [name, values] of Object.entries(uniformsOf(scene, pixelsPerMm))) {
      setters[values.length - 1]?.call(gl, gl.getUniformLocation(program, name), values)
    }
    gl.viewport(0, 0, canvas.width, canvas.height)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }
}
