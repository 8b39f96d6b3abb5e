version: "2"

run:
  tests: true

linters:
  default: standard
  enable: [depguard, errorlint, exhaustive, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    exhaustive:
      default-signifies-exhaustive: true
    misspell:
      locale: UK
      # Spellings fixed by Go, Fyne, the file format and the games' own names.
      ignore-rules: [armor, catalog, center, color, colors, defense, dialog, dialogs, favor, fervor, gray, maximize, neutralize]
    revive:
      enable-default-rules: true
      rules:
        - { name: exported, disabled: true }
    # Imports run down only: gui -> data -> roster -> engine.
    depguard:
      rules:
        data:
          files: ["${base-path}/data/**"]
          deny:
            - { pkg: spellduel/gui, desc: imports run down only }
            - { pkg: fyne.io, desc: only the root and gui import Fyne }
        roster:
          files: ["${base-path}/roster/**"]
          deny:
            - { pkg: spellduel/gui, desc: imports run down only }
            - { pkg: spellduel/data, desc: imports run down only }
            - { pkg: fyne.io, desc: only the root and gui import Fyne }
        engine:
          files: ["${base-path}/engine/**"]
          deny:
            - { pkg: spellduel/gui, desc: imports run down only }
            - { pkg: spellduel/data, desc: imports run down only }
            - { pkg: spellduel/roster, desc: imports run down only }
            - { pkg: fyne.io, desc: only the root and gui import Fyne }
            - { pkg: os, desc: the engine has no disk }
            - { pkg: database, desc: the engine has no disk }
            - { pkg: time, desc: the engine has no clock }
            - { pkg: net, desc: the engine has no network }
        gui:
          files: ["${base-path}/gui/**"]
          deny:
            - { pkg: fyne.io/fyne/v2/app, desc: only the root starts the app }
        spellduel:
          files: ["${base-path}/engine/spellduel/**"]
          deny:
            - { pkg: spellduel/engine/parry, desc: the two rule packages never import each other }
        parry:
          files: ["${base-path}/engine/parry/**"]
          deny:
            - { pkg: spellduel/engine/spellduel, desc: the two rule packages never import each other }
  exclusions:
    presets: [std-error-handling]

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
