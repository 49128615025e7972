// TypeDoc's settings. tools/rulebook/typescript.py gives it the declarations, and joins its pages.

import { Converter, ReferenceType, makeRecursiveVisitor } from "typedoc";

const isCard = (type) => type.type === "literal" && /^[2-9TJQKA][cdhs]$/.test(type.value);

/** The compiler spells `Card` out in a union such as `Card | null`. This gives it its name again. */
function nameCards(app) {
  app.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => {
    const card = ReferenceType.createResolvedReference("Card", project.getChildByName("index.Card"), project);
    const visitor = makeRecursiveVisitor({
      array(type) {
        if (type.elementType.types?.length === 52 && type.elementType.types.every(isCard)) type.elementType = card;
      },
      union(type) {
        if (type.types.filter(isCard).length === 52) type.types = [card, ...type.types.filter((one) => !isCard(one))];
      },
    });
    for (const reflection of Object.values(project.reflections)) reflection.type?.visit(visitor);
  });
}

export default {
  plugin: ["typedoc-plugin-markdown", nameCards],
  logLevel: "Warn",
  validation: { notDocumented: true },
  requiredToBeDocumented: ["Class", "Function", "Variable", "Interface", "TypeAlias", "Method", "Accessor"],
  treatValidationWarningsAsErrors: true,
  readme: "none",
  disableSources: true,
  excludeExternals: true,
  sort: ["source-order"],
  flattenOutputFiles: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
  parametersFormat: "table",
  propertiesFormat: "table",
  typeDeclarationFormat: "table",
  tableColumnSettings: { hideInherited: true, hideModifiers: true, hideOverrides: true },
};
