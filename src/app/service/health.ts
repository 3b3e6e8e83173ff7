import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { Registry } from 'prom-client';
import { EXIT, Fatal } from '../../base/index.js';

/** Serves /healthz and /metrics. `ailment` says what is wrong, or gives undefined. */
export async function serveHealth(
  { host, port }: { host: string; port: number },
  registry: Registry,
  ailment: () => Promise<string | undefined>,
): Promise<void> {
  const answer = async (path: string, response: ServerResponse): Promise<void> => {
    if (path === '/metrics') {
      const text = await registry.metrics();
      response.writeHead(200, { 'content-type': registry.contentType }).end(text);
      return;
    }
    const problem = path === '/healthz' ? await ailment() : 'not found';
    const status = path !== '/healthz' ? 404 : problem === undefined ? 200 : 503;
    response.writeHead(status, { 'content-type': 'text/plain' }).end(`${problem ?? 'ok'}\n`);
  };
  const { createServer } = await import('node:http');
  const server = createServer(({ url = '' }, response) => {
    answer(url.split('?')[0], response).catch(() => response.destroy());
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const advice = 'change HEALTH_PORT or HEALTH_HOST';
    throw new Fatal(`Cannot listen on ${host}:${port} (${String(error)}): ${advice}.`, EXIT.failed);
  }
}
