const form = document.querySelector("form");
const edital = document.querySelector("crivo-edital");
const sent = document.querySelector("#sent");

for (const example of document.querySelectorAll(".examples button")) {
  example.addEventListener("click", () => {
    edital.text = example.value;
  });
}

// The demo has no server, so it shows the form's data instead of sending it.
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const lines = Array.from(new FormData(form), ([name, value]) => `${name}: ${value}`);
  sent.querySelector("pre").textContent = lines.join("\n");
  sent.hidden = false;
  sent.querySelector("h2").focus();
});

form.addEventListener("reset", () => {
  sent.hidden = true;
});
