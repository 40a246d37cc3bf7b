// One process, so that the tests share one browser.
import './native.js';
import './element.js';
import './sound.js';
import './playground.js';
import './make.js';
import './serial.js';
