- id: mazepress-validate
  name: mazepress validate
  description: Checks maze game content against the schemas, the solvers and the page.
  entry: mazepress validate
  language: python
  # The checks span files, so the whole project is read, whichever file changed.
  pass_filenames: false
  # A commit that only deletes a file passes no names, and can still break the project.
  always_run: true
