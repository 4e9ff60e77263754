import { useSignal } from "@preact/signals";
import { Button, Field, toggled } from "../controls/fields";
import { Disclosure, focusScreen } from "../controls/layout";
import { NameDialog } from "../controls/name-dialog";
import { Tags } from "../controls/tags";
import { useLatest } from "../controls/use-latest";
import { clip, counted } from "../format";
import { NicheSuggestions } from "../profiles/niches";
import {
  type Category,
  categories,
  categoryNamed,
  mergeCategories,
  removeExample,
  setCategories,
  updateCategory,
} from "../store/categories";
import { announcement, confirmed } from "../store/messages";
import { siteModel } from "../store/model";

/** Only the latest examples are listed. The download has them all. */
const LISTED = 100;
const SHOWN_LENGTH = 300;

export function CategoryCard({ category }: { category: Category }) {
  const { name, niches, examples } = category;
  const contents = [
    examples.length > 0 && counted(examples.length, "exemplo"),
    niches.length > 0 && counted(niches.length, "ramo"),
  ];
  const summary = (
    <>
      <b>{name}</b> <span class="hint">{contents.filter(Boolean).join(" e ") || "Vazia"}</span>
    </>
  );
  return (
    <Disclosure class="card category" summary={summary} startsOpen={!contents.some(Boolean)}>
      <Contents category={category} />
    </Disclosure>
  );
}

function Contents({ category }: { category: Category }) {
  const { name, niches, examples } = category;
  const site = useLatest(siteModel, []).value?.classifier;
  const renaming = useSignal(false);

  function add(event: SubmitEvent): void {
    event.preventDefault();
    const box = (event.currentTarget as HTMLFormElement).querySelector("textarea");
    if (!box) return;
    mergeCategories([{ name, examples: box.value.split("\n") }]);
    announcement.value = `${name}: ${counted(categoryNamed(name)?.examples.length ?? 0, "exemplo")}.`;
    box.value = "";
  }
  async function remove(): Promise<void> {
    const question = `Excluir “${name}”, com ${counted(examples.length, "exemplo")}?`;
    if (examples.length > 0 && !(await confirmed(question, "Excluir"))) return;
    setCategories(categories.value.filter((other) => other.name !== name));
    focusScreen();
  }
  const choose = (niche: string, on: boolean) =>
    updateCategory(name, { niches: toggled(niches, niche, on) });

  return (
    <div class="stack">
      <form class="stack" onSubmit={add}>
        <Field label="Exemplos, um objeto por linha">
          <textarea rows={3} required spellcheck={false} />
        </Field>
        <div class="row">
          <button type="submit" class="button">
            Adicionar os exemplos
          </button>
        </div>
      </form>
      {site && site.niches.length > 0 && (
        <div>
          <NicheSuggestions
            classifier={site}
            label="Ou procure ramos que cabem nela"
            rows={1}
            chosen={niches}
            onChoose={choose}
          />
          <Tags
            items={niches}
            nameOf={(id) => site.niches.find(({ niche }) => niche === id)?.name ?? id}
            onRemove={(id) => choose(id, false)}
          />
        </div>
      )}
      {examples.length > 0 && (
        <Disclosure
          summary={
            examples.length > LISTED ? `Ver os ${LISTED} últimos exemplos` : "Ver os exemplos"
          }
        >
          <ul class="corrections">
            {examples
              .slice(-LISTED)
              .reverse()
              .map((text) => (
                <li key={text}>
                  <p>{clip(text, SHOWN_LENGTH)}</p>
                  <Button
                    look="link"
                    onClick={({ currentTarget }) => {
                      currentTarget.closest("details")?.querySelector("summary")?.focus();
                      removeExample(text, (from) => from === name);
                    }}
                  >
                    Remover
                  </Button>
                </li>
              ))}
          </ul>
        </Disclosure>
      )}
      <div class="row">
        <Button
          look="link"
          onClick={() => {
            renaming.value = true;
          }}
        >
          Renomear
        </Button>
        <Button look="link" onClick={remove}>
          Excluir a categoria
        </Button>
      </div>
      {renaming.value && (
        <NameDialog
          title="Renomear a categoria"
          label="Nome da categoria"
          current={name}
          refusal={(given) =>
            (categoryNamed(given) ?? category) !== category
              ? "Já existe uma categoria com esse nome."
              : ""
          }
          onSave={(given) => updateCategory(name, { name: given })}
          onClose={() => {
            renaming.value = false;
          }}
        />
      )}
    </div>
  );
}
