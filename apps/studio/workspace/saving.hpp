// Saving, with the questions that it raises. What is false has been cancelled, or has failed and said why.
#pragma once

namespace sindarin::studio {

class Document;
class Workspace;

bool save(Workspace& workspace, Document& document);
bool save_as(Workspace& workspace, Document& document);
// Before it is closed: its changes are saved or given up.
bool settle_unsaved(Workspace& workspace, Document& document);

}  // namespace sindarin::studio
