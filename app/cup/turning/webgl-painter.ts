import { printAreaOf } from '#domain/catalog/cup-dimensions.ts'
import { frameOf, TILT } from '../cup-shape.ts'
import { createPen } from '../print/canvas.ts'
import { paintBand } from '../print/paint-band.ts'
import { rgbOf } from '../print/pixels.ts'
import fragmentShader from './cup.frag?raw'
import { DRINKS, type Painter, type Scene } from './scene.ts'

const VERTEX_SHADER = `attribute vec2 corner; varying vec2 spot;
void main() { spot = vec2(.5, -.5) * corner + .5; gl_Position = vec4(corner, 0., 1.); }`
const COVERING_TRIANGLE = new Float32Array([-1, -1, 3, -1, -1, 3])
/** A power of two each way, which WebGL needs to repeat a texture and to shrink it smoothly. */
const SHEET = { width: 2048, height: 1024 }

const channelsOf = (hex: string): number[] => rgbOf(hex).map((channel) => channel / 255)

function uniformsOf({ cup, tint, turnDegrees, drink }: Scene, pixelsPerMm: number): Record<string, number[]> {
  const [frame, area] = [frameOf(cup), printAreaOf(cup)]
  return {
    frame: [frame.x, frame.y, frame.width, frame.height],
    cup: [cup.topDiameterMm / 2, cup.bottomDiameterMm / 2, cup.heightMm],
    area: [area.fromTopMm, area.heightMm],
    body: channelsOf(tint.body),
    edge: channelsOf(tint.edge),
    opacity: [tint.opacity],
    drink: [...channelsOf(DRINKS[drink].color), DRINKS[drink].opacity],
    foam: [DRINKS[drink].foam],
    ice: [Number(DRINKS[drink].hasIce)],
    tilt: [TILT],
    turn: [(turnDegrees * Math.PI) / 180],
    pixel: [1.2 / pixelsPerMm],
  }
}

function paintSheet(pen: CanvasRenderingContext2D, { band, inkHex }: Scene): HTMLCanvasElement {
  pen.resetTransform()
  pen.clearRect(0, 0, SHEET.width, SHEET.height)
  if (band) {
    pen.scale(SHEET.width / band.widthMm, SHEET.height / band.heightMm)
    paintBand(pen, band, inkHex)
  }
  return pen.canvas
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
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
  const setters = [gl.uniform1fv, gl.uniform2fv, gl.uniform3fv, gl.uniform4fv]
  const pen = createPen(SHEET.width, SHEET.height)
  let uploaded: Scene | undefined

  return (scene, pixelsPerMm) => {
    if (scene.band !== uploaded?.band || scene.inkHex !== uploaded?.inkHex) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, paintSheet(pen, scene))
      gl.generateMipmap(gl.TEXTURE_2D)
      uploaded = scene
    }
    for (const [name, values] of Object.entries(uniformsOf(scene, pixelsPerMm))) {
      setters[values.length - 1]?.call(gl, gl.getUniformLocation(program, name), values)
    }
    gl.viewport(0, 0, canvas.width, canvas.height)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }
}
