// Turns the server's JSON Schema, on standard input, into TypeScript on standard output.
import { text } from 'node:stream/consumers';
import { compile } from 'json-schema-to-typescript';

const types = await compile(JSON.parse(await text(process.stdin)), 'Wire', {
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  bannerComment: "// Generated from the server's models by `make types`. Do not edit.",
  style: { singleQuote: true, printWidth: 120 },
});
process.stdout.write(types.replace(/export interface Wire \{[\s\S]*?\n\}\n/, ''));
