/** Invented notices that leave the shipped model no doubt, by the area of each. */
export const NOTICES = {
  autopecas: "Aquisição de pneus para a frota municipal",
  medicamentos: "Aquisição de medicamentos para a farmácia básica",
  alimentos: "Aquisição de gêneros alimentícios para a merenda escolar",
};

/** The policy that the package must work under. */
export const STRICT_CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

/** What a page would run if it took text for markup, and a spreadsheet if it took it for a formula. */
export const MARKUP = "<img src=x onerror=alert(1)>";
export const FORMULA = "=1+1";
