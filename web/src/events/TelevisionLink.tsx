import { links } from "../lib/router";
import { Icon } from "../ui/Icon";
import { t } from "./texts";

export const TelevisionLink = ({ id }: { id: string }) => (
  <a class="btn btn-quiet" href={links.television(id)}>
    <Icon name="screen" />
    {t().television}
  </a>
);
