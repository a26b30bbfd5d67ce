import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./fixtures";
import { enrol, password, post, test } from "./members";
import { arrange, button, headline } from "./player";

const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

async function enter(page: Page, way: "Sign up" | "Sign in", name: string, secret: string) {
  await page.getByRole("radio", { name: way }).check();
  await field(page, "Name").fill(name);
  await field(page, "Password").fill(secret);
  await page.keyboard.press("Enter");
}

test("a guest who signs up finds their games on another device, and exports them", async ({ page, newVisitor }) => {
  await arrange(page, { names: ["Crosses", "Rings"] }, ["5-5", "5-1"]);
  await page.goto("/");
  await page.getByRole("link", { name: "Account" }).click();
  await enter(page, "Sign up", "Åsa <b>", password);
  await expect(headline(page)).toHaveText("Åsa <b>");
  await expect(page.getByRole("main")).toBeFocused();
  await expectAccessible(page);
  await button(page, "Sign out").click();
  await expect(headline(page)).toHaveText("Take your games with you");
  expect(await (await page.request.get("/api/me")).json()).toBeNull();

  const phone = await newVisitor();
  await phone.goto("/account");
  await enter(phone, "Sign in", "Åsa <b>", password);
  const download = phone.waitForEvent("download");
  await phone.getByRole("button", { name: "Export my games" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toMatch(/Crosses.*5-5 5-1/s);
  await phone.getByRole("link", { name: "My games", exact: true }).click();
  await expect(phone.getByRole("link", { name: /Crosses.*Rings/ })).toContainText("Resume");
});

for (const brings of [true, false]) {
  test(`a guest who signs in ${brings ? "brings" : "leaves"} their games`, async ({ page, newVisitor }) => {
    await enrol(await newVisitor(), "Ada");
    const { id } = await arrange(page, {}, ["5-5"]);
    await page.goto("/account?form=sign-in");
    await page.getByLabel("Bring my games along").setChecked(brings);
    await enter(page, "Sign in", "Ada", password);
    await expect(headline(page)).toHaveText("Ada");

    const { games } = await (await page.request.get("/api/games")).json();
    expect(games).toMatchObject(brings ? [{ id }] : []);
  });
}

test("a device that is signed out elsewhere says so", async ({ page, newVisitor }) => {
  const phone = await newVisitor();
  await enrol(page, "Ada");
  await post(phone, "/session", { name: "Ada", password });
  await phone.goto("/account");
  await expect(headline(phone)).toHaveText("Ada");

  const data = { password, new_password: "three in a line" };
  await expect(await page.request.put("/api/account/password", { data })).toBeOK();
  await expect(phone.getByText("This device has been signed out.")).toBeVisible();
  await expect(button(phone, "Sign out")).toBeHidden();
});

test("a refused form says why and keeps what was typed", async ({ page }) => {
  await enrol(page, "Ada");
  await page.context().clearCookies();
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("/account");
  await enter(page, "Sign up", "ada", password);
  await expect(page.getByRole("alert")).toContainText("taken");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await enter(page, "Sign up", "Grace", "short");
  await expect(page.getByRole("alert")).toContainText("8 to 200 characters");
  await enter(page, "Sign up", "Grace", "password");
  await expect(page.getByRole("alert")).toContainText("too easy to guess");
  await page.getByRole("radio", { name: "Sign in" }).check();
  await expect(page.getByRole("alert")).toBeHidden();
  await enter(page, "Sign in", "Ada", "not her password");
  await expect(page.getByRole("alert")).toContainText("wrong");
  await expect(field(page, "Name")).toHaveValue("Ada");
  await expect(field(page, "Password")).toHaveAttribute("type", "password");
  await button(page, "Show the password").click();
  await expect(field(page, "Password")).toHaveAttribute("type", "text");
  await expectAccessible(page);
});

test("the password is changed, and only the new one deletes the account", async ({ page }) => {
  await enrol(page, "Ada");
  await page.goto("/account");
  await page.getByRole("button", { name: "Change password" }).click();
  await field(page, "Current password").fill(password);
  await field(page, "New password").fill("three in a line");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toHaveText("Your password is changed.");

  await page.getByRole("button", { name: "Delete my account" }).click();
  await field(page, "Password").fill(password);
  await button(page, "Delete for good").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("wrong");
  await expectAccessible(page);
  await field(page, "Password").fill("three in a line");
  await button(page, "Delete for good").click();
  await expect(headline(page)).toHaveText("Take your games with you");
  await page.goto("/player/Ada");
  await expect(page.getByText("There is no player of that name.")).toBeVisible();
});

test("a form that cannot reach the server says so, keeps what was typed, and can be sent again", async ({ page }) => {
  await page.goto("/account");
  await page.route("/api/account", (route) => route.abort(), { times: 1 });
  await enter(page, "Sign up", "Ada", password);
  await expect(page.getByRole("alert")).toHaveText("The server cannot be reached just now.");

  await button(page, "Create my account").click();
  await expect(headline(page)).toHaveText("Ada");
});

test("a reload keeps the choice of signing in", async ({ page }) => {
  await page.goto("/account");
  await page.getByRole("radio", { name: "Sign in" }).check();

  await page.reload();
  await expect(button(page, "Sign in")).toBeVisible();
});

test("a new token outlasts a tap outside its dialog, and Back", async ({ page }) => {
  await enrol(page, "Ada");
  await page.goto("/");
  await page.getByRole("link", { name: "Account" }).click();
  await page.getByText("Your bots").click();
  await field(page, "Name of a new bot").fill("Tin");
  await button(page, "Make a token").click();
  const command = await field(page, "Command").inputValue();

  await page.mouse.click(20, 100);
  await expect(field(page, "Command")).toBeVisible();

  await page.goBack();
  await page.getByRole("link", { name: "Account" }).click();
  await expect(field(page, "Command")).toHaveValue(command);

  await button(page, "Done").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Revoke Tin")).toBeVisible();
});

test("a token that the screen does not list is not replaced unasked, and a no keeps the name", async ({ page }) => {
  await enrol(page, "Ada");
  await page.goto("/account");
  await page.locator(".tokens").waitFor({ state: "attached" });
  await post(page, "/tokens", { name: "Tin" });

  await expect(field(page, "Name of a new bot")).toBeHidden();
  await page.getByText("Your bots").click();
  await field(page, "Name of a new bot").fill("tin");
  await button(page, "Make a token").click();
  await expect(page.getByRole("dialog")).toContainText("Replace the token of Tin?");
  await button(page, "Cancel").click();

  await expect(field(page, "Name of a new bot")).toHaveValue("tin");
});

test("the page goes on while the browser refuses to change the address, which then catches up", async ({ page }) => {
  await page.goto("/account");
  await page.evaluate(() => {
    history.replaceState = () => {
      throw new DOMException("Too many changes of address", "SecurityError");
    };
  });

  await page.getByRole("radio", { name: "Sign in" }).check();
  await expect(button(page, "Sign in")).toBeVisible();
  await expect(page).toHaveURL("/account");

  await page.evaluate(() => Reflect.deleteProperty(history, "replaceState"));
  await expect(page).toHaveURL("/account?form=sign-in");
});
