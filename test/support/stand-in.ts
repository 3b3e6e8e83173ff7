/** A stand-in for Discord on the loopback address, which holds a bot to Discord's limits. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

import type { Response } from '../../src/discord/port.js';
import { asStored, validChoices, validCommand, validForm, validMessage } from './discord-rules.js';
import { StandInChannels } from './stand-in-channels.js';
import { APPLICATION_ID, StandInGateway } from './stand-in-gateway.js';

export const BOT_TOKEN = 'stand-in.bot.token-0f3a9c';
export const INTERACTION_TOKEN = 'aW50ZXJhY3Rpb24tc2VjcmV0';
export const DEADLINE_MS = 3000;
const SEARCHING = /(Looking for the line and the cause|원인을 찾는 중)…$/;
const EPHEMERAL = 64;
const FIRST_ID = 1_500_000_000_000_000_000n;

const CHANNEL = '3300000000000000003';

function asMessage({ id, content, components, secret, inPlace }) {
  const author = { id: APPLICATION_ID, username: 'numhop', discriminator: '0' };
  return {
    id,
    channel_id: CHANNEL,
    author,
    content,
    components,
    flags: secret || inPlace ? EPHEMERAL : 0,
  };
}

const refusal = (status, code) => ({ status, body: { code, message: `Refused with ${code}` } });

async function readBody(request) {
  const bytes = await buffer(request);
  const type = request.headers['content-type'] ?? '';
  if (!type.startsWith('multipart/')) return { json: bytes.length && JSON.parse(bytes), files: [] };
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  const uploads = [...form].filter(([key]) => key.startsWith('files['));
  const files = await Promise.all(
    uploads.map(async ([, file]) => ({
      name: file.name,
      size: file.size,
      text: await file.text(),
    })),
  );
  return { json: JSON.parse(form.get('payload_json')), files };
}

export class StandIn {
  /** By scope: `global` or a server's id. */
  commands = new Map();
  puts = 0;
  channels = new StandInChannels();
  channelMessages = this.channels.messages;
  /** The servers that the bot is in. */
  servers = [];
  followUps = [];
  /** By user id. Anybody else is not a member. */
  names = new Map();
  /** What users have uploaded, by path. */
  uploads = new Map();
  downloads = 0;
  onProgress = () => undefined;
  /** Gives a fault, or nothing, for each request. */
  chooseFault = () => undefined;
  /** Tests lift it, so that they do not depend on the machine's speed. */
  deadlineMs = DEADLINE_MS;
  fileLimit = 10 * 2 ** 20;
  #faults = [];
  #open = new Map();
  #searching = new Map();
  #sent = 0n;
  #http = createServer((request, response) => void this.#serve(request, response));
  gateway = new StandInGateway(this.#http, () => `ws://${this.#address}`);

  static async start() {
    const standIn = new StandIn();
    await once(standIn.#http.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
    return standIn;
  }

  get #address() {
    return `127.0.0.1:${this.#http.address().port}`;
  }

  get apiUrl() {
    return `http://${this.#address}/api`;
  }

  close() {
    this.gateway.close();
    this.#http.closeAllConnections();
    this.#http.close();
  }

  /**
   * Fails the next requests of a kind: `gateway`, `register`, `reply`, `defer`, `edit` or
   * `suggest`, or with `answer` a reply or edit. With `takesEffect` the request works and only
   * its response is an error. One that `stalls` is never answered.
   */
  fail(kind, fault) {
    this.#faults.push({ kind, code: 0, times: 1, ...fault });
  }

  clearFaults() {
    this.#faults = [];
  }

  get faultsLeft() {
    return this.#faults.reduce((sum, fault) => sum + fault.times, 0);
  }

  /** Sends a command. `acknowledged` settles on the first response, and `answered` on the last. */
  send(name, input, { secret, typing = false, file, ...who } = {}) {
    const options = [
      ...(input === undefined ? [] : [{ name: 'input', type: 3, value: input, focused: typing }]),
      ...(secret ? [{ name: 'private', type: 5, value: true }] : []),
      ...(file ? [{ name: 'file', type: 11, value: file.id }] : []),
    ];
    return this.#interact(
      {
        type: typing ? 4 : 2,
        data: {
          id: '900',
          name,
          type: 1,
          options,
          resolved: file && { attachments: { [file.id]: file } },
        },
      },
      who,
    );
  }

  /** Gives an attachment, for a command, a form or a message. */
  upload(filename, content) {
    const id = `${8000 + this.uploads.size}`;
    this.uploads.set(`/attachments/${id}`, content);
    return {
      id,
      filename,
      size: Buffer.byteLength(content),
      url: `http://${this.#address}/attachments/${id}`,
    };
  }

  /** Chooses a command in a message's Apps menu. */
  askAbout(name, { content = '', attachments = [], author }, who) {
    const posted = {
      id: '77',
      channel_id: CHANNEL,
      content,
      attachments,
      author: { id: author ?? who.user, username: 'student', discriminator: '0' },
    };
    return this.#interact(
      {
        type: 2,
        data: { id: '901', name, type: 3, target_id: '77', resolved: { messages: { 77: posted } } },
      },
      who,
    ).answered;
  }

  /** Presses the button, or chooses the option, whose label starts like this. */
  press(message, label, who) {
    const controls = message.components.flatMap((row) => row.components);
    const menu = controls.find(({ options }) =>
      options?.some((one) => one.label.startsWith(label)),
    );
    const chosen = (menu?.options ?? controls).find((one) => one.label?.startsWith(label));
    const data = menu
      ? { component_type: 3, custom_id: menu.custom_id, values: [chosen.value] }
      : { component_type: 2, custom_id: chosen.custom_id };
    return this.#interact({ type: 3, data, message: asMessage(message) }, who).answered;
  }

  /** `typed` is the text of a form's one field, or a value for each by name. The others stay as they were. */
  submit(form, message, typed, who) {
    const given = typeof typed === 'string' ? { text: typed } : typed;
    const components = form.components.map(
      ({ component: { type, custom_id, value = '', options } }) => {
        const chosen =
          given[custom_id]?.id ?? given[custom_id] ?? options?.find((one) => one.default)?.value;
        return {
          type: 18,
          component: {
            type,
            custom_id,
            ...(type === 4
              ? { value: chosen ?? value }
              : { values: chosen ? [chosen].flat() : [] }),
          },
        };
      },
    );
    const resolved = given.file && { attachments: { [given.file.id]: given.file } };
    return this.#interact(
      {
        type: 5,
        data: { custom_id: form.custom_id, components, resolved },
        message: message && asMessage(message),
      },
      who,
    ).answered;
  }

  #interact(
    payload,
    {
      user,
      locale = 'en-US',
      shard = 0,
      guild,
      permissions = '0',
      appPermissions = '3072',
      channelType = 0,
      channel = CHANNEL,
    },
  ) {
    const id = `${FIRST_ID + ++this.#sent}`;
    const record = { sentAt: performance.now() };
    const acknowledged = new Promise((resolve) => (record.onAcknowledged = resolve));
    const answered = new Promise((resolve) => (record.onAnswered = resolve));
    this.#open.set(id, record);
    const userId = user ?? id;
    const account = { id: userId, username: 'student', discriminator: '0' };
    const place = guild
      ? {
          guild_id: guild,
          member: { user: account, permissions, roles: [] },
          channel: { id: channel, type: channelType },
          context: 0,
          app_permissions: appPermissions,
        }
      : { context: 1, user: account, channel: { id: userId, type: 1, recipients: [account] } };
    this.gateway.dispatch(shard, 'INTERACTION_CREATE', {
      id,
      token: INTERACTION_TOKEN + id,
      application_id: APPLICATION_ID,
      ...payload,
      ...place,
      locale,
      entitlements: [],
      authorizing_integration_owners: guild ? { 0: guild } : { 1: userId },
      attachment_size_limit: this.fileLimit,
    });
    return { acknowledged, answered };
  }

  ask(name, input, options = {}) {
    return this.send(name, input, options).answered;
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.apiUrl);
    const body = await readBody(request).catch(() => undefined);
    if (body === undefined) return;
    if (this.uploads.has(url.pathname))
      return void (this.downloads++, response.end(this.uploads.get(url.pathname)));
    if (url.pathname === '/redirect')
      return void response.writeHead(302, { location: url.searchParams.get('to') }).end();
    const { kind, act } = this.#route(request, url, body);
    const fault =
      this.chooseFault(kind, url.pathname, request.method) ??
      this.#faults.find(
        (one) =>
          (one.kind === kind || (one.kind === 'answer' && ['reply', 'edit'].includes(kind))) &&
          one.times > 0 &&
          (!one.uploadsOnly || body.files.length > 0),
      );
    if (fault) fault.times--;
    if (fault?.stalls) return;
    if (fault?.takesEffect) act();
    const result = fault ? refusal(fault.status, fault.code ?? 0) : act();
    const headers = { 'content-type': 'application/json' };
    if (result.status === 429) headers['retry-after'] = fault.retryAfter ?? '0.2';
    response.writeHead(result.status, result.body && headers).end(JSON.stringify(result.body));
  }

  #route({ method, headers }, url, { json, files }) {
    const [top, first, second, third] = url.pathname.replace('/api/v10/', '').split('/');
    if (top === 'interactions') {
      const kind = { 4: 'reply', 5: 'defer', 6: 'defer', 7: 'reply', 8: 'suggest', 9: 'form' }[
        json.type
      ];
      return {
        kind,
        act: () =>
          this.#respond(first, kind, { ...json.data, files }, json.type === 6 || json.type === 7),
      };
    }
    if (top === 'webhooks') {
      const id = second.replace(INTERACTION_TOKEN, '');
      if (method === 'GET') return { act: () => ({ status: 200, body: { id } }) };
      if (method === 'POST') this.followUps.push({ ...json, files });
      return { kind: 'edit', act: () => this.#respond(id, 'edit', { ...json, files }) };
    }
    if (headers.authorization !== `Bot ${BOT_TOKEN}`) return { act: () => refusal(401, 0) };
    if (top === 'channels') {
      this.channels.times.push(performance.now());
      return {
        kind: 'channel',
        act: () =>
          this.channels.serve(method, [first, second, third], url.searchParams, { json, files }),
      };
    }
    if (top === 'guilds') {
      const member = {
        nick: null,
        user: { id: third, username: 'student', global_name: this.names.get(third) },
      };
      return {
        kind: 'member',
        act: () => (this.names.has(third) ? { status: 200, body: member } : refusal(404, 10007)),
      };
    }
    if (top === 'users') {
      const later = this.servers.filter((id) => BigInt(id) > BigInt(url.searchParams.get('after')));
      return { act: () => ({ status: 200, body: later.slice(0, 200).map((id) => ({ id })) }) };
    }
    if (top === 'gateway') {
      const limit = { total: 1000, remaining: 1000, reset_after: 1, max_concurrency: 16 };
      const body = { url: `ws://${this.#address}`, shards: 1, session_start_limit: limit };
      return { kind: 'gateway', act: () => ({ status: 200, body }) };
    }
    if (second === undefined) return { act: () => ({ status: 200, body: { id: APPLICATION_ID } }) };
    const scope = second === 'guilds' ? third : 'global';
    const act = () => {
      if (method === 'PUT' && !json.every(validCommand)) return refusal(400, 50035);
      if (method === 'PUT') this.commands.set(scope, json);
      if (method === 'PUT') this.puts++;
      const translated = url.searchParams.get('with_localizations') === 'true';
      return { status: 200, body: asStored(this.commands.get(scope) ?? [], translated) };
    };
    return { kind: 'register', act };
  }

  #respond(id, kind, data, inPlace = false) {
    const record = this.#open.get(id);
    const ms = performance.now() - record?.sentAt;
    const edited = { status: 200, body: { id, channel_id: id, content: data.content } };
    if (record === undefined && !SEARCHING.test(data.content)) {
      this.#searching.get(id)?.({ ...data, id });
      this.#searching.delete(id);
    }
    // An answered interaction is forgotten, which keeps a long run's memory flat.
    if (record === undefined) return kind === 'edit' ? edited : refusal(400, 40060);
    if (kind === 'edit' && !record.first) return refusal(404, 10015);
    if (kind !== 'edit' && record.first) return refusal(400, 40060);
    if (kind !== 'edit' && ms > this.deadlineMs) return refusal(404, 10062);
    if (data.files.some((file) => file.size > this.fileLimit)) return refusal(413, 40005);
    const valid =
      kind === 'suggest'
        ? validChoices(data.choices)
        : kind === 'form'
          ? validForm(data)
          : validMessage(data);
    if (kind !== 'defer' && !valid) return refusal(400, 50035);

    record.first ??= {
      deferred: kind === 'defer',
      secret: (data.flags & EPHEMERAL) !== 0,
      firstMs: ms,
      inPlace,
    };
    record.onAcknowledged(record.first);
    // Discord cannot tell news of progress from the reply itself, but a test has to wait for the reply.
    if (/^(Judging|채점 중)…/.test(data.content)) this.onProgress(data.content);
    else if (kind !== 'defer') {
      this.#open.delete(id);
      const answer = { ...data, ...record.first, id, ms };
      // `explained` is the verdict's last edit, which has its line and cause.
      const explained = SEARCHING.test(data.content)
        ? new Promise((resolve) => this.#searching.set(id, resolve))
        : undefined;
      record.onAnswered(explained ? { ...answer, explained } : answer);
    }
    return kind === 'edit' ? edited : { status: 204 };
  }
}
