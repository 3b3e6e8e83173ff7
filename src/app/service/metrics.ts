import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Scheduler } from '../lanes/scheduler.js';

export class Metrics {
  readonly registry = new Registry();

  private readonly commands = new Counter({
    name: 'numhop_commands_total',
    help: 'Commands handled, by outcome.',
    labelNames: ['command', 'outcome'],
    registers: [this.registry],
  });

  private readonly latency = new Histogram({
    name: 'numhop_command_duration_seconds',
    help: 'Time from receiving a command until Discord has its reply.',
    labelNames: ['command'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 3, 10, 30],
    registers: [this.registry],
  });

  constructor(scheduler: Scheduler) {
    collectDefaultMetrics({ register: this.registry });
    new Gauge({
      name: 'numhop_queue_depth',
      help: 'Jobs waiting for a worker.',
      labelNames: ['lane'],
      registers: [this.registry],
      collect(): void {
        for (const [lane, depth] of Object.entries(scheduler.waiting)) this.set({ lane }, depth);
      },
    });
  }

  record(command: string, outcome: string, ms: number): void {
    this.commands.inc({ command, outcome });
    this.latency.observe({ command }, ms / 1000);
  }
}
