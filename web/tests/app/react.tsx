import { useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import type { SwarmFaceElement } from 'swarmface';
import 'swarmface/react';

function App() {
  const face = useRef<SwarmFaceElement>(null);
  const [isHappy, setHappy] = useState(true);
  const [last, setLast] = useState('');
  return (
    <div style={{ display: 'flex' }}>
      <swarm-face
        ref={face}
        size="160x120"
        paused={!isHappy}
        particles={isHappy ? 3000 : undefined}
        emotion={isHappy ? 'happy' : undefined}
        onswarmevent={({ detail }) => setLast(detail)}
      />
      <button onClick={() => face.current?.command('timer 0')}>Ring</button>
      <button onClick={() => setHappy(false)}>Stop</button>
      <output>{last}</output>
    </div>
  );
}

createRoot(document.getElementById('react')!).render(<App />);
