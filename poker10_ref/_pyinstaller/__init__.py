"""What PyInstaller finds through the ``pyinstaller40`` entry point."""


def hook_folders() -> list[str]:
    """Where the hook is."""
    return list(__path__)
