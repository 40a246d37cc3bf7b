/** Tells TypeScript about <swarm-face> in React's JSX. The package ships it as swarmface/react. */
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { SwarmFaceElement, SwarmFaceEvents, SwarmFaceProperties } from './types';

export type * from './types';

type Handlers = { [Name in keyof SwarmFaceEvents as `on${Name}`]?: (event: SwarmFaceEvents[Name]) => void };

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'swarm-face': DetailedHTMLProps<HTMLAttributes<SwarmFaceElement>, SwarmFaceElement> &
        Partial<SwarmFaceProperties> &
        Handlers;
    }
  }
}
