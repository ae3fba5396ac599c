// Talks to the server, which holds every rule.

export async function ask(action, request = {}) {
  const response = await fetch(`/api/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Error("The studio has stopped. Start it again; your work is still on this page.");
  });
  if (response.ok) return response.json();
  const isJson = response.headers.get("Content-Type") === "application/json";
  const message = isJson ? (await response.json()).error : await response.text();
  throw Object.assign(new Error(message), { isConflict: response.status === 409 });
}

/** Calls `onChange` with the project now, and again whenever its files change. */
export async function follow(onChange, onLost) {
  let seen = 0;
  for (;;) {
    try {
      const { version } = await (await fetch(`/api/changes/${seen}`)).json();
      if (version === seen) continue;
      const project = await ask("overview");
      seen = project.version;
      await onChange(project);
    } catch {
      seen = 0;
      onLost();
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

/** Runs one call at a time. Of those made meanwhile, only the last is run. */
export function latestOnly(work) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = false;
    }
  };
}
