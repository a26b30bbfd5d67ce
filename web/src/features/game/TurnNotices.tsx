import { useState } from "preact/hooks";
import { getPushKey, subscribe, unsubscribe } from "../../backend/people";
import { Problem } from "../../backend/problem";
import { within } from "../../backend/waiting";
import { t } from "../../i18n";
import { attempt } from "../../ui/notice";
import { Switch } from "../../ui/Switch";
import { useLoad } from "../../ui/useLoad";

/** A browser asks its push service, which a school's network may keep silent. */
const SUBSCRIBE_WITHIN = 15_000;

/** Whether this browser is told of the player's turns in slow games. */
export function TurnNotices() {
  const loading = useLoad(load, [], { hasWords: true });
  const [isBusy, setIsBusy] = useState(false);
  if (!loading.ended) return null;

  const { manager, subscription } = loading.answer ?? {};
  if (!manager) return <small class="row">{t("people-no-notices")}</small>;

  async function change(isWanted: boolean, manager: PushManager) {
    setIsBusy(true);
    await attempt(() => (isWanted ? turnOn(manager) : turnOff(subscription)));
    setIsBusy(false);
    loading.retry();
  }

  if (isBusy) return <small class="row">{t("people-notices-asking")}</small>;
  const choice = {
    get value() {
      return Boolean(subscription);
    },
    set value(isWanted: boolean) {
      change(isWanted, manager);
    },
  };
  return <Switch label={t("people-notices")} detail={t("people-notices-detail")} choice={choice} />;
}

/** Plain HTTP has no service worker, and an iPhone has no push outside an installed app. */
async function load() {
  const manager = (await navigator.serviceWorker?.getRegistration())?.pushManager;
  const subscription = await manager?.getSubscription().catch(() => null);

  // The server's copy ends with a sign-in, and has the language in which it was last sent.
  if (subscription) await tellServer(subscription).catch(() => {});
  return { manager, subscription };
}

async function turnOn(manager: PushManager) {
  if ((await Notification.requestPermission()) !== "granted")
    throw new Problem("push", t("people-notices-denied"), false);

  const { key } = await getPushKey();
  const asking = manager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => undefined);
  const subscription = await within(SUBSCRIBE_WITHIN, asking);
  if (!subscription) throw new Problem("push", t("people-no-notices"), false);

  await tellServer(subscription);
}

async function turnOff(subscription?: PushSubscription | null) {
  await unsubscribe();
  await subscription?.unsubscribe();
}

function tellServer(subscription: PushSubscription) {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  return subscribe({ endpoint: subscription.endpoint, keys: { p256dh, auth } });
}
