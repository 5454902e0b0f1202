# A shop's document with the slips that real ones have.
openapi: 3.0
info: {title: Shop, title: Corner shop}
servers:
  - url: https://{region}.shop.example/v1/
    variables: {region: {default: eu}}
x-paging: &paging
  in: query
  schema: {type: integer, default: many, example: [1]}
paths:
  x-internal: {get: {}}
  /orders:
    get:
      operationId: "orders: list"
      summary: List orders
      parameters:
        - {<<: *paging, name: page}
        - {name: status, in: query, explode: false, schema: {type: array, items: {type: string, enum: [open, 2024-01-01, 7]}}}
        - {name: Authorization, in: header, required: true}
        - {name: X-HTTP-Method-Override, in: header}
        - {name: shop-pass, in: header, required: true}
        - {name: Shop-Version, in: header}
        - $ref: "#/components/parameters/gone"
      responses:
        200:
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Order"}}
  /orders/{id}:
    parameters:
      - {name: id, in: path, schema: {type: integer}}
    put:
      operationId: save
      requestBody:
        content:
          application/json; charset=utf-8:
            schema: {$ref: "#/components/schemas/Order"}
    patch:
      operationId: save
      requestBody:
        required: true
        content:
          application/json-patch+json:
            schema: {type: array, items: {$ref: "#/components/schemas/Loop"}}
  /orders/{id}/refunds:
    post:
      parameters:
        - {name: id, in: query}
      requestBody:
        required: false
        content:
          application/x-www-form-urlencoded:
            schema:
              required: [amount]
              properties:
                amount: {type: number, minimum: 0, exclusiveMinimum: true}
                tags: {type: array, items: {type: string}}
                expand: {type: array, items: {type: string}}
            encoding:
              expand: {style: deepObject}
  /orders/{id}/photos:
    post:
      requestBody:
        required: true
        content: {multipart/form-data: {}}
  /customers/{note}:
    post:
      operationId: addCustomer
      requestBody:
        content:
          application/json:
            schema: {properties: {note: {type: [string, "null"]}}}
  /invites:
    post:
      operationId: invite
      requestBody:
        required: true
        content:
          application/json:
            schema:
              properties: {email: {type: string}}
              oneOf:
                - required: [email]
                - {required: [phone], properties: {phone: {type: string}}}
  /../admin:
    get: {}
components:
  securitySchemes:
    pass: {type: apiKey, in: header, name: Shop-Pass}
  schemas:
    Loop: {$ref: "#/components/schemas/Loop"}
    Order:
      allOf:
        - required: [id, note]
          properties:
            id: {type: integer, readOnly: true}
        - properties:
            note: {type: string}
            carrier: {type: string, enum: [post], nullable: true}
            parent: {$ref: "#/components/schemas/Order"}
