// One class's story, in order.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { openSchool, signIn, solution } from "./school.js";

let school;
let teacher;
let learner;
let password;

before(async () => (school = await openSchool()));
afterEach(() => school.assertNoComplaints());
after(() => school.close());

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
  return readFileSync(await file.path(), "utf8").replaceAll('"', "").split("\r\n");
}

async function type(text) {
  await learner.locator(".CodeMirror").click();
  await learner.keyboard.press("Control+A");
  await learner.keyboard.insertText(text);
}

test("the teacher makes an account, adds a class and sets an assignment", async () => {
  teacher = await school.visitor({ timezoneId: "Asia/Shanghai" });
  await teacher.goto(school.setupUrl);
  await signIn(teacher, "ada", "open-sesame");
  const roster = Buffer.from("\ufeffusername,name,id\r\nmei,李梅,7\r\n");
  await teacher.locator("[name=roster]").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: roster });
  await press(teacher, "Make the accounts");
  password = (await download(teacher, "Download the passwords"))[1].split(",")[3];

  await teacher.goto("/assignments/new");
  await teacher.getByLabel("Title").fill("Week 1");
  await teacher.getByLabel("Deadline").fill("2099-01-01T20:00");
  await press(teacher, "Save");
  assert.equal(await teacher.getByRole("alert").textContent(), "Choose at least one problem.");
  await teacher.getByLabel("Counting Ponds").check();
  await press(teacher, "Save");
  await teacher.getByText("2099-01-01 20:00 (Asia/Shanghai)").waitFor();
});

test("a learner signs in, copies a sample, and keeps a draft", async () => {
  learner = await school.visitor({ permissions: ["clipboard-read"] });
  await learner.goto("/problems/pond-count");
  await signIn(learner, "mei", "a guess");
  await learner.getByText("The name or the password is wrong.").waitFor();
  await signIn(learner, "mei", password);
  await learner.locator(".katex").first().waitFor();
  await learner.getByRole("button", { name: "Copy" }).nth(1).click();
  assert.equal((await learner.evaluate(() => navigator.clipboard.readText())).trim(), "3");

  await type(solution("pond-count/wrong/four_neighbours.cpp"));
  await learner.reload();
  await learner.locator(".CodeMirror").getByText("#include").first().waitFor();
  await learner.locator("summary").click();
  await learner.locator("[name=input]").fill("1 3\nW.W");
  await press(learner, "Run on your input");
  assert.equal(await learner.locator(".run pre").textContent(), "2\n");
});

test("they fail, read the explanation, pass, and see the history", async () => {
  await press(learner, "Submit");
  await learner.getByRole("heading", { name: "Wrong answer" }).waitFor();
  await learner.getByText("Cells that touch at a corner belong to the same pond.").waitFor();
  assert.deepEqual(await learner.locator(".explanation mark").allTextContents(), ["1", "2"]);

  await type(solution("pond-count/bfs.cpp"));
  await learner.evaluate(() => {
    const look = () => (window.sawLiveTest ||= document.querySelector("[data-status=done]") === null && document.querySelector(".tests .AC") !== null);
    new MutationObserver(look).observe(document.body, { subtree: true, attributes: true });
  });
  await learner.keyboard.press("Control+Enter");
  await learner.getByRole("heading", { name: "Accepted" }).waitFor();
  assert.equal(await learner.evaluate(() => window.sawLiveTest), true);
  await follow(learner, "Read the editorial");
  await learner.locator("pre .cm-keyword").first().waitFor();

  await learner.goto("/submissions");
  assert.deepEqual(await learner.locator("tbody .badge").allTextContents(), ["AC", "WA"]);
  for (const box of await learner.locator("[name=pick]").all()) await box.check();
  await press(learner, "Compare the two ticked");
  await learner.locator(".diff .added").first().waitFor();
});

test("the teacher follows the class, overrides a score and downloads the grades", async () => {
  await teacher.goto("/grid");
  await teacher.locator(".grid a.AC").click();
  await press(teacher, "Rejudge");
  await press(teacher, "Apply");
  await teacher.getByText("applied").waitFor();
  await teacher.goto("/charts");
  assert.equal(await teacher.evaluate(() => window.Chart.getChart("progress").data.datasets[0].data.at(-1).y), 1);

  await teacher.goto("/assignments/1");
  assert.equal((await download(teacher, "Download grades"))[1], "mei,李梅,7,100,100,");
  await teacher.getByLabel("Student").first().fill("mei");
  await teacher.getByLabel("Score").fill("90");
  await teacher.getByLabel("Reason").fill("Style");
  await press(teacher, "Record");
  await teacher.getByRole("cell", { name: "Style" }).waitFor();
  assert.equal((await download(teacher, "Download grades"))[1], "mei,李梅,7,90,90,pond-count overridden");
});

test("the teacher uploads a class's download and reads its report", async () => {
  const folder = fileURLToPath(new URL("../../reference/pond-count", import.meta.url));
  const buffer = execFileSync("zip", ["-qj", "-", "bfs.cpp", "wrong/four_neighbours.cpp"], { cwd: folder });
  await follow(teacher, "Uploads");
  await teacher.locator("[name=download]").setInputFiles({ name: "week1.zip", mimeType: "application/zip", buffer });
  await teacher.getByLabel("Counting Ponds").check();
  await press(teacher, "Grade the class");
  assert.match((await download(teacher, "Grades as CSV"))[1], /^bfs,bfs,100,AC/);
  await follow(teacher, "Class report");
  await teacher.getByRole("link", { name: "neighbours" }).click();
  await teacher.getByText("Wrong answer").first().waitFor();
  assert.equal(await teacher.locator("section.card").evaluate((card) => getComputedStyle(card).borderRadius), "8px");
  await teacher.goto("/uploads");
});

test("the pages fit a phone, in Chinese, and an upload needs no script", async () => {
  const phone = await school.visitor({ viewport: { width: 360, height: 700 }, locale: "zh-CN", javaScriptEnabled: false });
  await phone.goto("/problems/pond-count");
  await signIn(phone, "ada", "open-sesame");
  const buffer = Buffer.from(solution("pond-count/bfs.cpp"));
  await phone.locator("[name=file]").setInputFiles({ name: "池塘.cpp", mimeType: "text/plain", buffer });
  await press(phone, "提交");
  await phone.getByRole("heading", { name: "通过", exact: true }).waitFor();

  await teacher.setViewportSize({ width: 360, height: 700 });
  const menu = await teacher.locator("nav a").evaluateAll((links) => links.map((link) => link.pathname));
  for (const path of [...menu, "/problems/pond-count", "/submissions/1", "/assignments/1", "/assignments/1/edit", "/uploads/1"]) {
    await teacher.goto(path);
    assert.equal(await teacher.evaluate(() => document.documentElement.scrollWidth), 360, path);
  }
});
