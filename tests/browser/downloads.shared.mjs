import { join } from "node:path";
import { test } from "node:test";
import { shared } from "../support/paths.mjs";
import { casesIn, check } from "./awkward.mjs";
import { useSite } from "./harness.mjs";

const site = useSite();

test("the command and the page read each download from a portal rightly", async (t) => {
  const page = await site.visit(t);
  page.setDefaultTimeout(120_000);
  for (const expected of casesIn(join(shared, "awkward"))) {
    if (expected.path.includes("downloads"))
      await t.test(expected.name, () => check(page, expected));
  }
});
