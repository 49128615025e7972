// On a phone, Furo's menu and contents are drawers held open by a checkbox. A link within the page
// loads nothing, so the drawer would go on covering the place that was chosen.
"use strict";

document.addEventListener("click", ({ target }) => {
  if (!target.closest(".toc-drawer a, .sidebar-drawer a")) return;
  for (const drawer of document.querySelectorAll("input.sidebar-toggle")) drawer.checked = false;
});
