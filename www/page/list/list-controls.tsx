import { Button } from "../controls/fields";
import { focusScreen } from "../controls/layout";
import { confirmed } from "../store/messages";
import { fetching, forgetTenders } from "../tenders/refresh";
import { showList, shownId, shownLists } from "./open";

/** The ways to another list, and out of PNCP's. */
export function ListControls() {
  const [list] = shownLists.value;
  async function forget(): Promise<void> {
    const question = "Apagar deste navegador as licitações buscadas? As salvas ficam.";
    if (list && (await confirmed(question, "Apagar"))) await forgetTenders(list);
    focusScreen();
  }
  return (
    <div class="stack list-controls">
      {shownId.value === "pncp" && (
        <>
          <Button look="link" onClick={() => showList("")}>
            Abrir uma planilha
          </Button>
          <Button look="link" disabled={!!fetching.value} onClick={forget}>
            Apagar as licitações guardadas
          </Button>
        </>
      )}
    </div>
  );
}
