// Buckstop's gate for DeepSeek Harness. It holds each reply of the model back and does what `buckstop hook dsh` says.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";

export const name = "buckstop-gate";
export const inject = ["llm", "sessions"];

const TOOL_PREFIX = "mcp__buckstop__";
const TIME_LIMIT_MS = 660_000;
const BOOT_LIMIT_MS = 120_000;

export async function apply(ctx, config) {
  const gate = new Gate(config);
  ctx.effect(() => () => gate.close());
  await gate.ask({ event: "boot" }, BOOT_LIMIT_MS);
  const retries = new WeakSet();

  // A subagent works on its parent's evidence, and its prompt is not the user's word.
  function exchangeOf(id) {
    let session = ctx.sessions.get(id);
    while (session?.header.origin === "subagent") {
      id = session.header.parentSession;
      session = ctx.sessions.get(id);
    }
    const said = (session?.deriveMessages() ?? []).filter((each) => each.source?.kind === "user");
    return { session: id ?? "", said: said.map((each) => [each.id, textOf(each.content, "text")]) };
  }

  async function* gated(options, stream) {
    let messages = options.messages;
    for (let attempt = 0; ; attempt++) {
      const chunks = await Array.fromAsync(stream);
      const blocks = blocksOf(chunks);
      const finish = chunks.find((chunk) => chunk.type === "finish");
      if (!finish || ["error", "aborted"].includes(finish.reason.kind)) {
        yield* chunks.filter((chunk) => ["usage", "finish"].includes(chunk.type)).map(withoutReplay);
        return;
      }
      const text = textOf(blocks, "text");
      const reasoning = textOf(blocks, "reasoning");
      const calls = blocks.filter((block) => block.type === "tool-call");
      const reply = { text, reasoning, has_calls: calls.length > 0, purpose: options.purpose ?? "", attempt };
      const verdict = await gate.ask({ event: "reply", ...exchangeOf(options.sessionId), ...reply });
      if (verdict.feedback) {
        // Asked again from here: a message to the agent would show the user the faults that it quotes.
        const source = { kind: "model", provider: options.provider, model: options.model };
        const feedback = [{ type: "text", text: verdict.feedback }];
        messages = [...messages, message("assistant", blocks, source), message("user", feedback, { kind: name })];
        const again = { ...options, messages };
        retries.add(again);
        stream = ctx.llm.stream(again);
      } else if (verdict.text === text && verdict.reasoning === reasoning) {
        return yield* chunks;
      } else {
        const words = ["reasoning", "text"].filter((type) => verdict[type]).map((type) => ({ type, text: verdict[type] }));
        yield* [...words, ...calls].flatMap(chunksOf);
        return yield* chunks.filter((chunk) => ["usage", "finish"].includes(chunk.type)).map(withoutReplay);
      }
    }
  }

  ctx.on("llm/stream", (options, next) => (retries.has(options) ? next() : gated(options, next())), {
    global: true,
    prepend: true,
  });

  // All sessions share one MCP connection, so each call is told whose it is, whatever the model wrote.
  ctx.on(
    "tools/execute",
    async (call, next) => {
      if (call.name.startsWith(TOOL_PREFIX)) {
        const { conversation } = await gate.ask({ event: "call", ...exchangeOf(call.agent?.session.id) });
        call.arguments = { ...call.arguments, conversation };
      }
      return next();
    },
    { global: true },
  );

  // The agent loop waits for this service, so the host does not start without the gate.
  ctx.provide("buckstopGate", {});
}

const textOf = (blocks, type) => blocks.flatMap((block) => (block.type === type ? [block.text] : [])).join("");
const message = (role, content, source) => ({ id: randomUUID(), role, content, source });
// The provider's own record of a reply no longer fits one that was changed.
const withoutReplay = ({ replayState, ...chunk }) => chunk;

// A reply that is cut short may leave a block without its end.
function blocksOf(chunks) {
  const blocks = new Map();
  for (const { type, index, block, text } of chunks) {
    if (type === "block-end") blocks.set(index, block);
    if (type === "text-delta" || type === "reasoning-delta") {
      blocks.set(index, { type: type.replace("-delta", ""), text: (blocks.get(index)?.text ?? "") + text });
    }
  }
  return [...blocks.values()];
}

function chunksOf(block, index) {
  const delta =
    block.type === "tool-call" ? { id: block.id, name: block.name, argumentsDelta: block.arguments } : { text: block.text };
  return [
    { type: "block-start", index, blockType: block.type },
    { type: `${block.type}-delta`, index, ...delta },
    { type: "block-end", index, block },
  ];
}

// One Python process, spoken to in lines of JSON. Any fault rejects the question, and so fails the turn.
class Gate {
  #config;
  #child;
  #waiting = new Map();

  constructor(config) {
    this.#config = config;
  }

  ask(question, limit = TIME_LIMIT_MS) {
    const child = (this.#child ??= this.#started());
    const id = randomUUID();
    let timer;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, { resolve, reject });
      timer = setTimeout(() => reject(new Error("Buckstop's gate gave no answer in time")), limit);
      child.stdin.write(`${JSON.stringify({ id, ...question })}\n`);
    }).finally(() => {
      clearTimeout(timer);
      this.#waiting.delete(id);
    });
  }

  close() {
    this.#child?.kill();
  }

  #started() {
    const { command, args, env } = this.#config;
    const child = spawn(command, args, { env: { ...process.env, ...env }, windowsHide: true });
    let lastWords = "";
    const ended = (cause) => {
      if (this.#child !== child) return;
      this.#child = undefined;
      child.kill();
      for (const { reject } of this.#waiting.values()) reject(new Error(`Buckstop's gate stopped: ${cause}`));
    };
    child.on("error", (error) => ended(error.message));
    child.on("close", (code) => ended(lastWords || `exit code ${code}`));
    child.stdin.on("error", () => {});
    createInterface(child.stderr).on("line", (line) => (lastWords = line));
    createInterface(child.stdout).on("line", (line) => {
      try {
        const { id, error, ...answer } = JSON.parse(line);
        if (error) this.#waiting.get(id)?.reject(new Error(`Buckstop's gate failed: ${error}`));
        else this.#waiting.get(id)?.resolve(answer);
      } catch {
        ended("its answer is not JSON");
      }
    });
    return child;
  }
}
