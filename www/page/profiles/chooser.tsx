import { Field } from "../controls/fields";
import { activeProfile, chooseProfile, profiles } from "../store/profiles";

/** Picks the active profile. With only one there is nothing to pick, unless `always`. */
export function ProfileChooser({ always, ...props }: { always?: boolean; class?: string }) {
  if (profiles.value.length < 2 && !always) return null;
  return (
    <Field label={always ? "Perfil" : "Perfil em uso"} {...props}>
      <select
        value={activeProfile.value.name}
        onChange={(event) => chooseProfile(event.currentTarget.value)}
      >
        {profiles.value.map(({ name }) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    </Field>
  );
}
