import 'swarmface';
import { createApp } from 'vue/dist/vue.esm-bundler.js';

const app = createApp({
  data: () => ({ isHappy: true, last: '' }),
  template: `
    <div style="display: flex">
      <swarm-face ref="face" size="160x120" follow :paused="!isHappy" :particles="isHappy ? 3000 : undefined"
        :emotion="isHappy ? 'happy' : undefined" @swarmevent="last = $event.detail" />
      <button @click="$refs.face.command('timer 0')">Ring</button>
      <button @click="isHappy = false">Stop</button>
      <output>{{ last }}</output>
    </div>`,
});
app.config.compilerOptions.isCustomElement = (tag) => tag === 'swarm-face';
app.mount('#vue');
