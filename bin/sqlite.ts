/** The entry point of the thread that holds the SQLite file. */
import { parentPort, workerData } from 'node:worker_threads';
import { serveSqlite } from '../src/store/index.js';

if (parentPort) void serveSqlite(parentPort, workerData as string);
