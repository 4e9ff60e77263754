/** A style sheet bundled into a string by pkg-config/package.mjs. */
declare module "*.css?inline" {
  const css: string;
  export default css;
}
