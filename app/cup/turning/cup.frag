// Looks through a hollow cone from the same angle as the drawn cup, and paints what it meets from back to front.
// Lengths are millimetres from the centre of the mouth: x to the right, y down, z towards the viewer.
precision highp float;

varying vec2 spot;
uniform vec4 frame;
uniform vec3 cup; // Top radius, foot radius, height
uniform vec2 area; // The print area's distance from the rim, and its height
uniform vec3 body;
uniform vec3 edge;
uniform vec4 drink; // No alpha means empty
uniform float opacity, tilt, turn, pixel, foam, ice;
uniform sampler2D sheet;

const float PI = 3.14159265;
const vec3 WHITE = vec3(1.);
const vec3 SHADOW = vec3(.02, .07, .05);

vec2 p;
vec4 painted = vec4(0.);

void paint(vec3 colour, float alpha) {
  painted = mix(painted, vec4(clamp(colour, 0., 1.), 1.), clamp(alpha, 0., 1.));
}
float inside(float away) { return clamp(.5 - away / pixel, 0., 1.); }
float bell(float x, float width) { return exp(-x * x / (width * width)); }
float band(float x, float from, float to, float soft) {
  return smoothstep(from - soft, from + soft, x) - smoothstep(to - soft, to + soft, x);
}
float noise(vec2 at) { return fract(sin(dot(at, vec2(12.99, 78.23))) * 43758.55); }
float radius(float depth) { return mix(cup.x, cup.y, depth / cup.z); }

// How far the pixel is outside a level disc, as seen on the screen.
float disc(float depth, float r) {
  vec2 q = vec2(p.x, (p.y - depth) / tilt) + 1e-4;
  return (length(q) - r) * length(q) / length(vec2(q.x, q.y / tilt));
}

// Where the line of sight crosses the near (1) or far (-1) wall: the depth, and the angle from the front.
vec2 wall(float facing) {
  float r = radius(p.y), m = (cup.x - cup.y) / cup.z * tilt, k = 1. - m * m;
  float z = (r * m + facing * sqrt(max(0., r * r - k * p.x * p.x))) / k;
  return vec2(p.y - tilt * z, atan(p.x, z));
}

// The sheet goes once round the cup, with the front a quarter of the way along.
vec4 print(vec2 hit, float blur) {
  vec2 at = vec2(.25 + (hit.y - turn) / (2. * PI), (hit.x - area.x) / area.y);
  return texture2D(sheet, at, blur) * step(abs(at.y - .5), .5);
}

// Scatters round spots over the wall, turning with it. Gives the offset from a spot's centre in its radii.
vec2 spots(vec2 hit, float columns, float share) {
  vec2 at = vec2(fract((hit.y - turn) / (2. * PI)), hit.x / (2. * PI * radius(cup.z / 2.))) * columns;
  vec2 cell = floor(at);
  if (noise(cell) > share) return vec2(9.);
  vec2 centre = .3 + .4 * vec2(noise(cell + 3.), noise(cell + 7.));
  return (fract(at) - centre) / (.08 + .2 * noise(cell + 11.));
}

// Light crosses more plastic towards the edges, so they are deeper in colour.
void plastic(vec2 hit, float cover, float density) {
  float grazing = pow(1. - abs(cos(hit.y)), 1.3);
  float ridge = hit.x - .13 * cup.z;
  float thick = .5 * bell(ridge - .9, .8) + .7 * smoothstep(cup.z - 3.4, cup.z - 2.4, hit.x) + .5 * bell(hit.x - 2., 1.6);
  vec3 colour = mix(body, edge, .9 * grazing + .2 * smoothstep(-.2, 1., sin(hit.y) * sign(cos(hit.y))) + .6 * thick);
  paint(colour, cover * (1. - pow(1. - density, 1. + 2.4 * grazing + 1.4 * thick)));
  paint(WHITE, cover * (.38 * bell(ridge + .3, .35) + .07 * step(ridge, 0.)));
}

void ground() {
  vec3 through = mix(body, drink.rgb, .6 * drink.a);
  vec2 thrown = vec2(p.x - 9., (p.y - cup.z - 1.5) / (tilt * 1.35));
  paint(mix(edge, through, .5), .42 * (1. - smoothstep(cup.y * .5, cup.y + 13., length(thrown))));
  float beyond = length(vec2(p.x - .6, (p.y - cup.z - .4) / tilt)) - cup.y;
  paint(SHADOW, .17 * (1. - smoothstep(-8., 14., beyond)) + .36 * bell(beyond, beyond > 0. ? 3. : 1.5));
}

void pour(vec2 near, float cover) {
  float level = .11 * cup.z, head = level + foam * cup.z;
  float surface = inside(disc(level, radius(level) - .7));
  float column = cover * inside(abs(p.x) - radius(p.y) + .8) * inside(level - near.x) * inside(near.x - cup.z + 2.4);
  vec3 filtered = mix(WHITE, body, smoothstep(.5, .7, opacity) * .4);
  vec3 liquid = drink.rgb * (.62 + .55 * pow(max(0., cos(near.y - .25)), 1.5));
  liquid += vec3(.2, .12, .02) * bell(near.y - .3, .6) * smoothstep(.3, 1., near.x / cup.z);
  liquid += .22 * (1. - smoothstep(.5, 1., length(spots(near, 90., .16))));
  vec3 froth = mix(drink.rgb, vec3(1., .98, .92), min(.94, foam * 16.));
  vec3 colour = mix(froth * (.84 + .16 * cos(near.y + .3)), liquid, smoothstep(head - .7, head + .9, near.x));
  paint(colour * filtered, column * drink.a);
  paint(froth * filtered * (1. + .0012 * p.x), surface * drink.a);
}

// Cubes float in a ring that turns with the cup. They are clear, so only their edges and one face catch the light.
void cubes(float cover) {
  float level = .11 * cup.z, size = .2 * cup.x;
  for (float cube = 0.; cube < 7.; cube++) {
    float angle = cube * .9 + .35 + turn, lean = cube * 2.3 + .5;
    vec2 centre = vec2(.56 * cup.x * sin(angle), level + size * (.5 + 1.1 * noise(vec2(cube, 4.))) + tilt * .56 * cup.x * cos(angle));
    vec2 q = mat2(cos(lean), -sin(lean), sin(lean), cos(lean)) * (p - centre);
    float away = length(max(abs(q) - .66 * size, 0.)) - .34 * size;
    float seen = ice * cover * (.6 + .4 * cos(angle)) * inside(away);
    float lit = smoothstep(size, -size, p.y - centre.y + .6 * (p.x - centre.x));
    paint(mix(drink.rgb + vec3(.4, .2, .08), WHITE, .45 + .4 * lit), seen * (.1 + .26 * lit + .5 * lit * bell(away + .5, .6) + .14 * bell(q.x - .4 * size, .5)));
  }
}

void reflections(vec2 near, float cover) {
  float down = near.x / cup.z;
  float unbroken = (1. - bell(near.x - .13 * cup.z - .8, 1.1)) * band(down, .035, .96, .02);
  float softbox = band(near.y, -.93, -.68, .045) * mix(.66, .16, down) + band(near.y, -.6, -.55, .02) * mix(.3, 0., down);
  float rimLight = band(near.y, 1.03, 1.2, .05) * mix(.4, .12, down);
  paint(WHITE, cover * (unbroken * (softbox + rimLight) + (.13 - .08 * drink.a) * bell(near.y + .6, .55)));
  paint(WHITE, cover * .4 * bell(near.x - cup.z + 1.1, .45) * (.3 + bell(near.y - .45, .5)));

  vec2 drop = spots(near, 44., .3);
  float dew = cover * drink.a * band(down, .24, .94, .03) * (1. - smoothstep(.8, 1.1, length(drop)));
  paint(SHADOW, dew * .2 * smoothstep(0., 1., -drop.y));
  paint(WHITE, dew * (.24 * smoothstep(.1, .9, drop.y) + .6 * bell(length(drop + .35), .28)));
}

// The rolled lip: its outer wall, then its rounded top.
void rim() {
  float outer = cup.x + 1.5, hole = inside(disc(-.5, cup.x - .6));
  float across = p.x / outer, glints = bell(across + .72 * sign(p.y), .2) + .6 * bell(across - .85 * sign(p.y), .08);
  float skirt = inside(disc(clamp(p.y, -.5, 1.3), outer)) * (1. - inside(disc(.5, cup.x - .6)) * hole);
  paint(mix(mix(body, edge, .45 + .5 * across * across), WHITE, .5 * glints), skirt * .88);
  float top = inside(disc(-.7, outer - .3)) * (1. - inside(disc(-.3, cup.x - .5)));
  paint(mix(body, WHITE, .45 + .55 * glints), top * .92);
}

void main() {
  p = frame.xy + spot * frame.zw;
  vec2 near = wall(1.), far = wall(-1.);
  float between = inside(abs(p.x) - radius(p.y));
  float mouth = inside(disc(0., cup.x));
  float shell = max(between * step(0., p.y) * step(p.y, cup.z), inside(disc(cup.z, cup.y)));
  float nearWall = shell * (1. - mouth);
  float base = inside(disc(cup.z - 2.4, cup.y));
  float farWall = max(shell, mouth) * (1. - base) * step(p.y, cup.z);
  float density = 1. - sqrt(1. - opacity);

  ground();
  vec4 behind = print(vec2(far.x, mod(far.y, 2. * PI)), 2.5);
  painted = mix(painted, behind + painted * (1. - behind.a), .3 * farWall);
  plastic(far, farWall, density);
  paint(edge, mouth * .3 * (1. - smoothstep(-cup.x, cup.x * .4, p.x)));
  paint(WHITE, farWall * (.08 + .3 * mouth) * bell(far.y - 2.4, .3));
  paint(mix(body, edge, .25), base * (density + .12));
  paint(edge, .4 * bell(disc(cup.z - 2.4, cup.y - .5), .45) + .16 * bell(disc(cup.z - 2.8, cup.y * .72), .35));
  paint(WHITE, .22 * base * bell(length(vec2(p.x - 8., (p.y - cup.z + 2.) / tilt)), cup.y * .55));
  pour(near, nearWall);
  cubes(max(shell, mouth));
  // A wet wall loses its frost, though not its colour.
  float wet = drink.a * smoothstep(.1, .12, near.x / cup.z) * mix(.93, .4, smoothstep(.5, .7, opacity));
  plastic(near, nearWall * (1. - wet), density);
  paint(edge, nearWall * .45 * bell(abs(p.x) - radius(p.y), .55));
  paint(WHITE, nearWall * .03 * noise(floor(p / pixel)));

  // The ink's faint shadow on the plastic keeps white visible on a clear cup.
  paint(SHADOW, nearWall * .22 * print(near - vec2(.25, .005), 1.5).a);
  vec4 ink = print(near, -.3);
  paint(ink.rgb / max(ink.a, .001) * (.74 + .26 * sqrt(max(0., cos(near.y + .15)))), nearWall * ink.a);
  reflections(near, nearWall);
  rim();
  gl_FragColor = painted;
}
