/** "Minhas áreas": what the active profile asks for, and the profiles themselves. */

import { useSignal } from "@preact/signals";
import { Button, FileButton } from "../controls/fields";
import { Intro } from "../controls/layout";
import { NameDialog } from "../controls/name-dialog";
import { clearBanners, confirmed } from "../store/messages";
import { labels, model } from "../store/model";
import {
  activeProfile,
  addProfile,
  profileNamed,
  profiles,
  removeProfile,
  updateProfile,
} from "../store/profiles";
import { Catalogue } from "./catalogue";
import { ProfileChooser } from "./chooser";
import { downloadProfiles, importProfiles } from "./file";
import { ChosenLabels, NicheFinder } from "./niches";
import { StatePicker, ValueRange, WordList } from "./rules";

export function ProfilesScreen() {
  return (
    <>
      <Intro title="Minhas áreas">
        Diga o que a sua empresa vende. Se você atende vários clientes, crie um perfil para cada um.
      </Intro>
      {model.value && (
        <div class="stack">
          <ProfileBar />
          <div class="notice" key={activeProfile.value.name}>
            <div class="card stack">
              <h2>O que você vende</h2>
              {labels.value.niches.length > 0 && <NicheFinder />}
              <ChosenLabels />
            </div>
            <div class="card stack">
              <h2>Ajustes</h2>
              <WordList
                field="words"
                label="Incluir também os que citam"
                example="recapagem, câmara de ar"
              />
              <WordList field="without" label="Deixar de fora os que citam" example="bicicleta" />
              <StatePicker />
              <ValueRange />
            </div>
          </div>
          <Catalogue />
        </div>
      )}
    </>
  );
}

function ProfileBar() {
  const naming = useSignal<{ renaming: boolean }>();
  const { name } = activeProfile.value;
  const renaming = naming.value?.renaming;
  async function remove(): Promise<void> {
    if (await confirmed(`Excluir o perfil “${name}”?`, "Excluir")) removeProfile();
  }
  return (
    <div class="card row profile">
      <ProfileChooser always />
      <Button
        onClick={() => {
          naming.value = { renaming: false };
        }}
      >
        Novo perfil
      </Button>
      <Button
        onClick={() => {
          naming.value = { renaming: true };
        }}
      >
        Renomear
      </Button>
      {profiles.value.length > 1 && <Button onClick={remove}>Excluir</Button>}
      <span class="grow" />
      <FileButton
        accept=".json"
        onFiles={([file]) => {
          clearBanners();
          importProfiles(file);
        }}
      >
        Importar perfis
      </FileButton>
      <Button onClick={downloadProfiles}>Baixar perfis</Button>
      {naming.value && (
        <NameDialog
          key={naming.value}
          title={renaming ? "Renomear o perfil" : "Novo perfil"}
          label="Nome da empresa ou do cliente"
          refusal={(given) => {
            const namesake = profileNamed(given);
            return namesake && !(renaming && namesake.name === name)
              ? "Já existe um perfil com esse nome."
              : "";
          }}
          current={renaming ? name : undefined}
          onSave={(given) => (renaming ? updateProfile({ name: given }) : addProfile(given))}
          onClose={() => {
            naming.value = undefined;
          }}
        />
      )}
    </div>
  );
}
