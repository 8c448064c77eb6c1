packages:
  - packages/*
  - apps/*
onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
ignoredBuiltDependencies:
  - '@bufbuild/buf'
# Without a terminal, pnpm would stop rather than replace a node_modules that it did not make.
confirmModulesPurge: false
