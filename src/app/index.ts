/** What commands, buttons and features are, and what runs them: the router, the workers and the logs. */
export type * from './app.js';
export type * from './backend.js';
export type * from './command.js';
export type * from './interaction.js';
export type * from './work.js';
export * from './download.js';
export * from './error-reply.js';
export * from './incoming.js';
export * from './job.js';
export * from './judging.js';
export * from './probe.js';
export * from './request.js';
export * from './router.js';
export * from './saved-puzzles.js';

export * from './buttons/fields.js';
export * from './buttons/handler.js';
export * from './buttons/kind.js';
export * from './buttons/pages.js';
export * from './buttons/shared.js';
export { readButtonId } from './buttons/id.js';

export * from './lanes/judge-queue.js';
export * from './lanes/lane.js';
export * from './lanes/scheduler.js';
export * from './lanes/threads.js';

export type * from './posts/channels.js';
export * from './posts/notices.js';
export * from './posts/poster.js';

export * from './service/back-off.js';
export * from './service/health.js';
export * from './service/logger.js';
export * from './service/metrics.js';
export * from './service/stop-requests.js';
export * from './settings/settings.js';
