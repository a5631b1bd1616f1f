import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";

const loaded = new Map();

function load(file) {
  const description = JSON.parse(readFileSync(file, "utf8"));
  const ajv = new Ajv2020({
    strict: false,
    logger: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
    formats: { snowflake: /^(0|[1-9]\d*)$/, nonce: true },
  });
  ajv.addSchema(description, "discord");
  return { ajv, paths: description.paths };
}

// The description wants a number here, though Discord documents and accepts a string.
function withNumericPermissions(command) {
  const permissions = command?.default_member_permissions;
  return typeof permissions === "string" ? { ...command, default_member_permissions: Number(permissions) } : command;
}

/**
 * An `onRequest` hook that checks each body against Discord's OpenAPI description, so that a mismatch is refused
 * and listed in `discord.malformed`. It does nothing when no file is named.
 */
export function openApiChecker(file = process.env.DISCORD_OPENAPI) {
  return ({ method, route, body }) => {
    if (!file || body === undefined) return;
    if (!loaded.has(file)) loaded.set(file, load(file));
    const { ajv, paths } = loaded.get(file);

    const verb = method.toLowerCase();
    if (!paths[route]?.[verb]?.requestBody) throw new Error(`OpenAPI: ${method} ${route} takes no body`);
    const pointer = ["paths", route, verb, "requestBody", "content", "application/json", "schema"]
      .map((step) => encodeURIComponent(step.replaceAll("/", "~1")))
      .join("/");
    const validate = ajv.getSchema(`discord#/${pointer}`);
    if (!validate(Array.isArray(body) ? body.map(withNumericPermissions) : body)) {
      throw new Error(`OpenAPI: ${ajv.errorsText(validate.errors)}`);
    }
  };
}
