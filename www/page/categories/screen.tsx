/** The user's own categories: naming them, filling them and training a model of them. */

import { Button, Field, FileButton } from "../controls/fields";
import { Intro } from "../controls/layout";
import { oneLine } from "../format";
import { categories, categoryNamed, mergeCategories } from "../store/categories";
import { clearBanners } from "../store/messages";
import { model } from "../store/model";
import { CategoryCard } from "./category";
import { Labelling } from "./labelling";
import { downloadExamples, importExamples } from "./sheet";
import { Training } from "./training";

export function CategoriesScreen() {
  return (
    <>
      <Intro title="Suas categorias">
        Se você separa os editais do seu jeito, dê nome às categorias e mostre alguns exemplos de
        cada. O modelo é treinado aqui mesmo, em segundos.
      </Intro>
      {model.value && (
        <div class="notice categories">
          <div class="stack">
            <NewCategory />
            {categories.value.map((category) => (
              <CategoryCard key={category.name} category={category} />
            ))}
          </div>
          <div class="stack">
            <Training />
            <Labelling />
          </div>
        </div>
      )}
    </>
  );
}

function NewCategory() {
  function add(event: SubmitEvent): void {
    event.preventDefault();
    const box = (event.currentTarget as HTMLFormElement).querySelector("input");
    if (!box) return;
    mergeCategories([{ name: box.value }]);
    box.value = "";
  }
  function check(box: HTMLInputElement): void {
    const blank = oneLine(box.value) ? "" : "Escreva um nome.";
    box.setCustomValidity(
      categoryNamed(box.value) ? "Já existe uma categoria com esse nome." : blank,
    );
  }
  return (
    <div class="card stack">
      <form class="row" onSubmit={add}>
        <Field label="Nova categoria" class="grow">
          <input
            type="text"
            required
            maxLength={60}
            autocomplete="off"
            onInput={(event) => check(event.currentTarget)}
          />
        </Field>
        <button type="submit" class="button">
          Criar
        </button>
      </form>
      <div class="row">
        <p class="hint grow">
          Ou traga uma planilha com o objeto numa coluna e a “categoria” em outra.
        </p>
        <FileButton
          accept=".csv,.tsv,.xlsx,.xls,.ods,.json,.jsonl"
          onFiles={([file]) => {
            clearBanners();
            importExamples(file);
          }}
        >
          Importar planilha
        </FileButton>
        {categories.value.some(({ examples }) => examples.length > 0) && (
          <Button onClick={downloadExamples}>Baixar exemplos</Button>
        )}
      </div>
    </div>
  );
}
