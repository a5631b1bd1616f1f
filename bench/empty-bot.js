// The least that a bot can do for a press: turn the old board into a line, and post a fixed new one.
import { Client, Events, GatewayIntentBits } from "discord.js";

const board = JSON.parse(process.env.BOARD);
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });

client.on(Events.InteractionCreate, async (interaction) => {
  await interaction.update({ content: "Anna húz egy lapot.", embeds: [], components: [] });
  await interaction.followUp(board);
});
client.once(Events.ClientReady, () => console.log("Logged in"));
await client.login(process.env.DISCORD_TOKEN);
