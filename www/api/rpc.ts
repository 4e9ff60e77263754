/** Comlink, with errors that keep their own fields (`code`, `url`, `line`), which cloning drops. */

import { transferHandlers } from "comlink";

export { type Endpoint, expose, proxy, type Remote, wrap } from "comlink";

const thrown = transferHandlers.get("throw");
if (thrown) {
  thrown.serialize = (wrapped) => {
    const error = (wrapped as { value: Error }).value;
    const value = { ...error, name: error.name, message: error.message ?? String(error) };
    return [{ isError: true, value }, []];
  };
}
