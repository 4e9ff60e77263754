/** Training a model of the user's categories. */

import { computed, signal } from "@preact/signals";
import { listed } from "../format";
import { type Category, categories, examplesByKey } from "../store/categories";
import { clearBanners, showBanner, withProgress } from "../store/messages";
import { chooseOwnModel, ownBundle, siteModel } from "../store/model";
import { type Report, withTrainer } from "../training/trainer";

export const MODEL_NAME = "minhas-categorias.crivo";

export const isTraining = signal(false);
/** The last training of this visit. It has no report where there were too few examples to test. */
export const lastTraining = signal<{ categories: Category[]; report?: Report }>();

/** Examples that stand in more than one category, and so teach nothing. */
export const conflicts = computed(() =>
  [...examplesByKey.value.values()].filter(({ names }) => names.length > 1),
);

const examples = computed(() =>
  [...examplesByKey.value.values()].flatMap(({ text, names: [label, other] }) =>
    label !== undefined && other === undefined ? [{ text, label }] : [],
  ),
);

/** Why no model can be trained yet, if so. */
export const obstacle = computed(() => {
  if (categories.value.length < 2)
    return "Crie ao menos duas categorias: com uma só não há o que separar.";
  const taught = new Set(examples.value.map(({ label }) => label));
  const empty = categories.value.filter(
    ({ name, niches }) => !taught.has(name) && niches.length === 0,
  );
  if (empty.length === 0) return undefined;
  return `Falta um exemplo ou um ramo só seu em: ${listed(empty.map(({ name }) => name))} Preencha ou exclua.`;
});

export async function trainCategories(): Promise<void> {
  clearBanners();
  isTraining.value = true;
  await withProgress("Não foi possível treinar.", async (task) => {
    const [trainedOn, rows] = [categories.value, examples.value];
    const { bundle: base, classifier } = await siteModel();
    const seeds = trainedOn.flatMap(({ name, niches }) =>
      niches
        .filter((id) => classifier.niches.some(({ niche }) => niche === id))
        .map((text) => ({ text, label: name })),
    );
    const { bundle, report } = await withTrainer(task, (trainer) =>
      trainer.train(base.bytes, rows, seeds),
    );
    const before = ownBundle.value;
    await chooseOwnModel({ name: MODEL_NAME, bytes: bundle });
    lastTraining.value = { categories: trainedOn, report };
    if (!before || before.name === MODEL_NAME) return;
    showBanner({
      lead: `O modelo treinado tomou o lugar de “${before.name}”.`,
      undo: () => chooseOwnModel(before),
    });
  });
  isTraining.value = false;
}
