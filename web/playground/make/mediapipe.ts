/**
 * Runs MediaPipe's solutions, whose megabytes of code and models are loaded on first use, from this same site. Each
 * lives in a frame of its own: they share global names, and one that has failed to load never recovers.
 */
import { create } from '../dom';

interface Solution<Results> {
  setOptions(options: object): void;
  initialize(): Promise<void>;
  onResults(listener: (results: Results) => void): void;
  reset(): void;
  send(inputs: { image: HTMLCanvasElement }): Promise<void>;
}

type Maker<Results> = new (config: { locateFile: (file: string) => string }) => Solution<Results>;
type Run<Results> = (picture: HTMLCanvasElement) => Promise<Results>;

const locateFile = (file: string): string => new URL(`mediapipe/${file}`, document.baseURI).href;

async function load<Results>(script: string, className: string, options: object): Promise<Run<Results>> {
  // Checked here, because MediaPipe would answer with an alert box.
  if (!document.createElement('canvas').getContext('webgl2')) throw new Error('this browser has no WebGL');
  const frame = document.body.appendChild(create('iframe', { hidden: true }));
  const inside = frame.contentWindow as Window & Record<string, Maker<Results>>;
  const failed = new Promise<never>((_, reject) => {
    const fail = (event: Event): void => {
      event.preventDefault();
      reject(new Error('its files could not be loaded'));
    };
    for (const type of ['error', 'unhandledrejection']) inside.addEventListener(type, fail, true);
  });
  const start = async (): Promise<Solution<Results>> => {
    await new Promise((onload) =>
      inside.document.head.append(create('script', { onload, src: locateFile(`${script}.js`) })),
    );
    const started = new (inside[className] as Maker<Results>)({ locateFile });
    started.setOptions(options);
    await started.initialize();
    return started;
  };
  const running = await Promise.race([failed, start()]).catch(() => {
    frame.remove();
    throw new Error('its files could not be loaded');
  });
  return (picture) => {
    // It knows a canvas only if it is of its own frame.
    const image = Object.assign(inside.document.createElement('canvas'), {
      width: picture.width,
      height: picture.height,
    });
    image.getContext('2d')?.drawImage(picture, 0, 0);
    let answer: Results;
    running.onResults((results) => (answer = results));
    running.reset(); // or it would track the last picture, as in a video
    return Promise.race([failed, running.send({ image }).then(() => answer)]);
  };
}

/** Pictures wait their turn. After a failure, the next one loads the solution afresh. */
export function solution<Results>(script: string, className: string, options: object): Run<Results> {
  let loaded: Promise<Run<Results> | undefined> = Promise.resolve(undefined);
  return (picture) => {
    const loading = loaded.then((run) => run ?? load<Results>(script, className, options));
    const results = loading.then((run) => run(picture));
    loaded = results.then(
      () => loading,
      () => undefined,
    );
    return results;
  };
}
