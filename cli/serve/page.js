// The script of page.html. It shows the service's own frames, sends touches back, and with ?sound plays its speech.

const RETRY_MS = 1000;
const PICTURES_AHEAD = 2; // one can be on its way while another is drawn
const SOUND_SLACK_S = 0.15; // a piece due this near the end of the last one is joined to it

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector('canvas'));
const notice = /** @type {HTMLElement} */ (document.querySelector('p'));
const brush = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));

/**
 * Keeps a WebSocket open. The page's own query goes with it, since that holds the token.
 * @param {string} route
 * @param {(socket: WebSocket) => void} prepare
 */
function connect(route, prepare) {
  const socket = new WebSocket(new URL(route + location.search, location.href).href.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  socket.addEventListener('close', () => setTimeout(connect, RETRY_MS, route, prepare));
  prepare(socket);
}

/**
 * @param {ImageBitmap} picture
 * @param {number} rotation degrees by which the service turned the face for its own screen
 */
function draw(picture, rotation) {
  const { width, height } = picture;
  [canvas.width, canvas.height] = rotation % 180 ? [height, width] : [width, height];
  brush.translate(canvas.width / 2, canvas.height / 2);
  brush.rotate((-rotation * Math.PI) / 180);
  brush.drawImage(picture, -width / 2, -height / 2);
  picture.close();
}

/** @param {PointerEvent} event */
function touchCommand({ clientX, clientY }) {
  const scale = Math.min(innerWidth / canvas.width, innerHeight / canvas.height);
  /** @type {(offset: number, side: number) => number} */
  const direction = (offset, side) => Math.round(Math.max(-100, Math.min(100, (200 * offset) / (side * scale))));
  return `touch ${direction(clientX - innerWidth / 2, canvas.width)} ${direction(clientY - innerHeight / 2, canvas.height)}`;
}

/** @param {WebSocket} socket */
function watch(socket) {
  let rotation = 0;
  let drawn = Promise.resolve();
  /** @type {(message: string | Uint8Array) => void} */
  const send = (message) => void (socket.readyState === WebSocket.OPEN && socket.send(message));
  // A hidden tab gets no animation frames, and so asks for no pictures.
  const askForPicture = () => void requestAnimationFrame(() => send(new Uint8Array(1)));
  socket.onopen = () => {
    canvas.className = '';
    for (let i = 0; i < PICTURES_AHEAD; i++) askForPicture();
  };
  socket.onclose = () => (canvas.className = 'lost');
  socket.onmessage = ({ data }) => {
    if (typeof data !== 'string') {
      drawn = drawn.then(async () => draw(await createImageBitmap(new Blob([data])), rotation)).catch(console.error);
      void drawn.then(askForPicture);
    } else if (data.startsWith('{')) {
      ({ rotation, background: document.body.style.background } = JSON.parse(data));
    }
  };
  canvas.onpointerdown = canvas.onpointermove = (event) => void (event.buttons && send(touchCommand(event)));
  canvas.onpointerup = canvas.onpointercancel = canvas.onpointerleave = () => send('touch off');
}

/**
 * @param {AudioContext} speaker
 * @param {WebSocket} socket
 */
function hear(speaker, socket) {
  /** @type {Set<AudioBufferSourceNode>} */
  const playing = new Set();
  let next = { rate: 0, channels: 0, in_ms: 0, stop: false };
  let endsAt = 0;
  socket.onmessage = ({ data }) => {
    if (typeof data === 'string') {
      next = JSON.parse(data);
      if (next.stop) playing.forEach((source) => source.stop());
      if (next.stop) endsAt = 0;
      return;
    }
    if (speaker.state !== 'running') return;
    const pcm = new Int16Array(data);
    const buffer = speaker.createBuffer(next.channels, pcm.length / next.channels, next.rate);
    for (let channel = 0; channel < next.channels; channel++) {
      const samples = buffer.getChannelData(channel);
      for (let i = 0; i < samples.length; i++) samples[i] = pcm[i * next.channels + channel] / 32768;
    }
    const source = new AudioBufferSourceNode(speaker, { buffer });
    const dueAt = speaker.currentTime + Math.max(next.in_ms / 1000, SOUND_SLACK_S / 3);
    const startsAt = Math.abs(dueAt - endsAt) < SOUND_SLACK_S ? endsAt : dueAt;
    source.connect(speaker.destination);
    source.onended = () => playing.delete(source);
    source.start(startsAt);
    playing.add(source);
    endsAt = startsAt + buffer.duration;
  };
}

connect('watch', watch);
canvas.ondblclick = () => document.documentElement.requestFullscreen();

if (new URLSearchParams(location.search).has('sound')) {
  const speaker = new AudioContext();
  const askForTap = () => (notice.textContent = speaker.state === 'running' ? '' : 'Tap to hear the face');
  speaker.onstatechange = askForTap;
  askForTap();
  addEventListener('click', () => speaker.resume());
  connect('hear', (socket) => hear(speaker, socket));
}
