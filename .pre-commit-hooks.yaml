- id: mazepress-validate
  name: mazepress validate
  description: Checks maze game content against the schemas, the solvers and the page.
  entry: mazepress validate
  language: python
  # The checks span files, so the whole project is read, whichever file changed.
  pass_filenames: false
  files: (?i)\.(ya?ml|json|[ct]sv|txt|xls[xm]|ods|png|jpe?g|svg|ttf)$
