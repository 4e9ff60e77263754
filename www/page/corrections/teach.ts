import { counted, formatInteger } from "../format";
import { activeCorrections } from "../store/corrections";
import { clearBanners, showBanner, withProgress } from "../store/messages";
import { chooseOwnModel, forgetOwnModel, modelLoaded, ownBundle } from "../store/model";
import { withTrainer } from "../training/trainer";

/** The corrections that a model can learn from: a stock phrase would teach it nothing true. */
export function teachable() {
  return activeCorrections.value.filter(({ documentOnly }) => !documentOnly);
}

/** Makes the model in use learn the corrections, and uses the result as the user's own. */
export function teachModel(): Promise<void> {
  clearBanners();
  return withProgress("Não foi possível ensinar o modelo.", async (task) => {
    const { bundle, isOwn } = await modelLoaded();
    const before = ownBundle.value;
    const examples = teachable().map(({ text, label }) => ({ text, label }));
    const taught = await withTrainer(task, (trainer) => trainer.teach(bundle.bytes, examples));
    await chooseOwnModel({
      name: isOwn ? bundle.name : "modelo-corrigido.crivo",
      bytes: taught.bundle,
    });
    const replaced = before && !isOwn ? ` Ele tomou o lugar de “${before.name}”.` : "";
    showBanner({
      lead: `O modelo aprendeu ${formatInteger(taught.learnt)} de ${counted(examples.length, "correção", "correções")}.`,
      text: `Textos parecidos também devem mudar de resposta.${replaced}`,
      undo: () => (before ? chooseOwnModel(before) : forgetOwnModel()),
    });
  });
}
