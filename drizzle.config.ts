import { defineConfig } from "drizzle-kit";

export default defineConfig({
  dialect: "sqlite",
  schema: ["./src/store/schema/*.ts", "./src/tables/schema.ts", "./src/features/*/*schema.ts"],
  out: "./migrations",
});
