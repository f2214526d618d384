import { defineTexts } from "../lib/i18n";
import { links } from "../lib/router";
import { ShareLink, useSharedUrl } from "../sharing";
import { Icon, Opener } from "../ui";
import { t as events } from "./texts";

const t = defineTexts({
  vi: {
    here: "Chiếu trên màn hình này",
    elsewhere: "Hoặc mở đường dẫn này bằng trình duyệt của tivi. Tivi không cần chọn tên.",
    link: "Đường dẫn cho tivi",
  },
  en: {
    here: "Show it on this screen",
    elsewhere: "Or open this link in the TV's own browser. The TV does not have to pick a name.",
    link: "The TV's link",
  },
});

/** The field cuts a long link short, and this one may have to be typed with a remote control. */
const WholeLink = ({ link }: { link: string }) => (
  <code class="command">{useSharedUrl(link).url}</code>
);

export const TelevisionLink = ({ id }: { id: string }) => (
  <Opener label={events().television} tone="quiet" icon="screen">
    {() => (
      <div class="form">
        <a class="btn btn-large" href={links.television(id)}>
          <Icon name="screen" />
          {t().here}
        </a>
        <p>{t().elsewhere}</p>
        <WholeLink link={links.television(id)} />
        <ShareLink link={links.television(id)} label={t().link} />
      </div>
    )}
  </Opener>
);
