// A real service and a real Chromium, for the tests to drive.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const build = process.env.JUDGE_BUILD ?? join(root, "build");

export const solution = (name) => readFileSync(join(root, "reference", name), "utf8");

export async function openSchool() {
  const data = mkdtempSync(join(tmpdir(), "judge-test-"));
  const env = { ...process.env, JUDGE_DATA: data, JUDGE_CACHE: join(build, "test-cache"), JUDGE_PREPARE: "off" };
  const judge = (...words) => execFileSync(join(build, "judge"), words, { env, encoding: "utf8" });
  // One seed, so that the hidden tests are built only once.
  judge("seed", "set", "browser");
  const browser = await chromium.launch({
    executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-gpu", "--disable-quic"],
  });
  const words = ["serve", "--json", "--listen", "127.0.0.1:0"];
  const service = spawn(join(build, "judge"), words, { env, stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(service.stdout), "line");
  const { url, setup_url: setupUrl } = JSON.parse(line);
  const complaints = [];

  async function visitor(options = {}) {
    const page = await (await browser.newContext({ baseURL: url, ...options })).newPage();
    page.setDefaultTimeout(120_000);
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on("console", (message) => /Content Security/.test(message.text()) && complaints.push(message.text()));
    page.on("request", (request) => new URL(request.url()).origin === url || complaints.push(request.url()));
    page.on("response", (reply) => (reply.status() === 404 || reply.status() >= 500) && complaints.push(reply.url()));
    return page;
  }

  async function close() {
    await browser.close();
    service.kill();
    await once(service, "exit");
    rmSync(data, { recursive: true });
  }

  /** No script has failed, broken the content policy, missed a file or asked another site. */
  const assertNoComplaints = () => assert.deepEqual(complaints.splice(0), []);
  return { judge, url, setupUrl, visitor, close, assertNoComplaints };
}

export async function signIn(page, name, password) {
  await page.locator("[name=name]").fill(name);
  await page.locator("[name=password]").fill(password);
  await page.keyboard.press("Enter");
}
