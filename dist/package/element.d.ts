export * from "./types/element/index.js";
