/** The entry point of the process that judges one program. */
import { serveJudging } from '../src/app/index.js';

serveJudging();
