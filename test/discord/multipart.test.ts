import { expect, test } from "vitest";
import { withFilesInBody } from "../../src/discord/rest/multipart.ts";

test("files and JSON come out of a multipart body as they went in", async () => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  const files = [
    { name: "40.png", data: bytes },
    { name: 'jegyzőkönyv "1"\r\n.txt', data: "\ufeffárvíz\r\n--\r\n" },
    { name: "üres.csv", data: "" },
  ];
  const { body, headers } = withFilesInBody({ method: "POST", fullRoute: "/", body: { content: "tűz" }, files });
  const form = await new Response(body, { headers }).formData();
  expect(JSON.parse(form.get("payload_json"))).toEqual({ content: "tűz" });
  expect(form.get("files[0]").type).toBe("image/png");
  for (const [index, { name, data }] of files.entries()) {
    const file = form.get(`files[${index}]`);
    expect([file.name, Buffer.from(await file.arrayBuffer())]).toEqual([name, Buffer.from(data)]);
  }
});
