// One process, so that the tests share one browser.
import './native.js';
import './element.js';
import './attributes.js';
import './words.js';
import './sound.js';
import './package.js';
import './firefox.js';
import './playground.js';
import './make.js';
import './work.js';
import './serial.js';
