// The least that a discord.js bot can do: the load benchmark's yardstick.
import process from 'node:process';
import { Client, Events } from 'discord.js';

const { DISCORD_API_URL: api, DISCORD_TOKEN: token } = process.env;
if (!api) throw new Error('DISCORD_API_URL must name the stand-in');

const client = new Client({ intents: [], rest: { api } });
client.on(Events.ClientReady, () => process.stderr.write('Ready\n'));
client.on(Events.InteractionCreate, (interaction) => interaction.reply('6'));
await client.login(token);
