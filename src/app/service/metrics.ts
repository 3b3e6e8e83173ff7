import type { Registry } from 'prom-client';
import type { Scheduler } from '../lanes/scheduler.js';

export interface Metrics {
  readonly registry: Registry;
  record(command: string, outcome: string, ms: number): void;
}

export async function createMetrics(scheduler: Scheduler): Promise<Metrics> {
  const prometheus = await import('prom-client');
  const registry = new prometheus.Registry();
  const registers = [registry];
  const commands = new prometheus.Counter({
    name: 'numhop_commands_total',
    help: 'Commands handled, by outcome.',
    labelNames: ['command', 'outcome'],
    registers,
  });
  const latency = new prometheus.Histogram({
    name: 'numhop_command_duration_seconds',
    help: 'Time from receiving a command until Discord has its reply.',
    labelNames: ['command'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 3, 10, 30],
    registers,
  });
  prometheus.collectDefaultMetrics({ register: registry });
  new prometheus.Gauge({
    name: 'numhop_queue_depth',
    help: 'Jobs waiting for a worker.',
    labelNames: ['lane'],
    registers,
    collect(): void {
      for (const [lane, depth] of Object.entries(scheduler.waiting)) this.set({ lane }, depth);
    },
  });
  const record: Metrics['record'] = (command, outcome, ms) => {
    commands.inc({ command, outcome });
    latency.observe({ command }, ms / 1000);
  };
  return { registry, record };
}
