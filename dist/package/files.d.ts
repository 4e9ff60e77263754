export * from "./types/files/index.js";
